// The frame that every decision shares: what to do, why, the choices, and at most one button.
import { Icon } from "../../../shared/art/icon.js";
import { Button } from "../../../shared/button.js";
import { Hint } from "../../../shared/hint.js";
import { html, useLayoutEffect, useRef } from "../../../shared/html.js";
import { t } from "../../../shared/words.js";

/**
 * Opens something new on the Play page, and brings the page back to it.
 * @param {{ children?: any }} props
 */
export function Heading({ children }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const heading = /** @type {HTMLElement} */ (ref.current);
    /** @type {HTMLElement} */ (heading.closest(".m-page")).scrollTop = 0;
    // The last button pressed has gone, so a keyboard or screen reader starts again from here.
    if (document.activeElement === document.body) heading.focus();
  }, []);
  return html`<h1 tabindex="-1" ref=${ref}>${children}</h1>`;
}

/**
 * @param {object} props
 * @param {string} props.kind
 * @param {string} props.title
 * @param {string} props.lead
 * @param {string} [props.hint] shown only the first time
 * @param {string} [props.cue] what to tap, where that tap is the answer and there is no button
 * @param {string} [props.button]
 * @param {(() => void) | null} [props.onConfirm] null until the choice is complete
 * @param {any} [props.aside] a lesser button
 * @param {any} [props.children]
 */
export function Task({ kind, title, lead, hint, cue, button, onConfirm, aside, children }) {
  return html`<section class="m-task stack" data-task=${kind}>
    <header>
      <${Heading}>${title}<//>
      <p>${lead}</p>
    </header>
    ${hint && html`<${Hint} name=${`mystery/${kind}`}>${hint}<//>`}
    <div class="m-means stack">${children}</div>
    <div class="m-confirm">
      ${aside}
      ${
        cue
          ? html`<p class="m-cue">${cue}</p>`
          : html`<${Button} look="primary wide" disabled=${!onConfirm} onClick=${onConfirm}>
              ${button}
            <//>`
      }
    </div>
  </section>`;
}

/** Stands in for whatever a neighbour may not see. */
export function Covered() {
  return html`<section class="m-covered panel stack centred">
    <${Icon} name="eye-off" />
    <h1>${t("Your secrets are hidden")}</h1>
    <p>${t("Tap the eye at the top when nobody is looking.")}</p>
  </section>`;
}
