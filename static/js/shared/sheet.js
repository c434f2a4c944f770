import { useBack } from "./back.js";
import { IconButton } from "./button.js";
import { html, useLayoutEffect, useRef } from "./html.js";
import { t } from "./words.js";

/** @type {HTMLElement[]} The sheets now open, the top one last. */
const open = [];

/**
 * The controls that a keyboard can reach: those of the top sheet, or else of the page.
 * @returns {HTMLElement[]}
 */
export function reachable() {
  const within = open[open.length - 1] || document.body;
  const all = within.querySelectorAll(
    "a[href], button, input, select, textarea, summary, [tabindex]",
  );
  return /** @type {HTMLElement[]} */ (Array.from(all)).filter(
    (each) => each.tabIndex >= 0 && !each.matches(":disabled") && each.getClientRects().length,
  );
}

/** Safari's Tab skips buttons, so the sheet moves the focus itself. @param {number} step */
function moveFocus(step) {
  const controls = reachable();
  const at = controls.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const next = at < 0 && step < 0 ? -1 : at + step;
  if (controls.length) controls[(next + controls.length) % controls.length].focus();
}

/**
 * A modal dialog: from the bottom on a phone, in the middle on a TV. Draw it while it is open.
 * @param {{ title: string, onClose: () => void, class?: string, children?: any }} props
 */
export function Sheet({ title, onClose, class: extra = "", children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const close = useRef(onClose);
  close.current = onClose;
  useBack(onClose, { isModal: true });

  useLayoutEffect(() => {
    const sheet = /** @type {HTMLElement} */ (box.current);
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (open[open.length - 1] !== sheet || event.defaultPrevented) return;
      if (event.key === "Escape") close.current();
      else if (event.key === "Tab") moveFocus(event.shiftKey ? -1 : 1);
      else return;
      event.preventDefault();
    };
    open.push(sheet);
    sheet.focus();
    document.addEventListener("keydown", onKey);
    return () => {
      open.splice(open.indexOf(sheet), 1);
      document.removeEventListener("keydown", onKey);
      if (opener) opener.focus();
    };
  }, []);

  const shape = document.documentElement.classList.contains("tv") ? "dialog" : "sheet";
  return html`<div
    class="scrim"
    onClick=${(/** @type {Event} */ event) => event.target === event.currentTarget && onClose()}
  >
    <div
      class="${shape} stack ${extra}"
      role="dialog"
      aria-modal="true"
      aria-label=${title}
      tabindex="-1"
      ref=${box}
    >
      <div class="spread">
        <h2>${title}</h2>
        <${IconButton} icon="close" label=${t("Close")} onClick=${() => onClose()} />
      </div>
      ${children}
    </div>
  </div>`;
}
