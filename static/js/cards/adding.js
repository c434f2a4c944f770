import { Button } from "../shared/button.js";
import { html, useRef, useState } from "../shared/html.js";
import { t } from "../shared/words.js";
import { NAME_LETTERS } from "./constants.js";
import { Editor } from "./editor.js";
import { Starting } from "./starting.js";

/** @typedef {import("./shelf.js").Shelf} Shelf */

/** What has been typed, and the id that it got when it was last looked at. */
export const NOTHING_PASTED = { name: "", rows: "", id: "" };

/** @param {{ shelf: Shelf, onPaste: () => void, onLook: () => void }} props */
export function Adding({ shelf, onPaste, onLook }) {
  const unsaved = shelf.listing && shelf.listing.unsaved;
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [reading, setReading] = useState("");

  async function upload() {
    const input = /** @type {HTMLInputElement} */ (picker.current);
    const file = input.files && input.files[0];
    if (!file) return;
    setReading(file.name);
    const id = await shelf.bring(file, file.name.replace(/\.\w{3,4}$/, "") || file.name);
    setReading("");
    input.value = ""; // So that the same file, once mended, can be chosen again.
    if (id) onLook();
  }

  return html`<${Starting} shelf=${shelf} />
    ${shelf.editing && html`<${Editor} room=${shelf.room} id=${shelf.editing} onClose=${() => shelf.edit("")} />`}
    <p class="soft" role="status">
      ${
        reading
          ? t("Reading {file}…", { file: reading })
          : t("Or bring a spreadsheet, with a row for each card.")
      }
    </p>
    <div class="deck-tools">
      <${Button} disabled=${!!reading} onClick=${() => picker.current && picker.current.click()}>
        ${t("Upload a file")}
      <//>
      <${Button} onClick=${onPaste}>${t("Paste rows")}<//>
      <${Button} onClick=${() => shelf.download("/template", t("Deck template"))}>
        ${t("Template")}
      <//>
    </div>
    ${
      unsaved &&
      !reading &&
      html`<${Button} look="wide" onClick=${onLook}>
        ${t("Finish adding “{name}”", { name: unsaved.name })}
      <//>`
    }
    <input type="file" hidden ref=${picker} onChange=${upload} />`;
}

/**
 * @param {{
 *   shelf: Shelf,
 *   pasted: typeof NOTHING_PASTED,
 *   keep: (pasted: typeof NOTHING_PASTED) => void,
 *   onLook: () => void,
 *   onBack: () => void,
 *   children: any,
 * }} props
 */
export function Pasting({ shelf, pasted, keep, onLook, onBack, children }) {
  const { name, rows } = pasted;

  async function look() {
    const id = await shelf.bring(rows, name.trim() || t("Pasted cards"));
    if (!id) return;
    keep({ ...pasted, id });
    onLook();
  }

  return html`<label class="field">
      <span>${t("Name of the deck")}</span>
      <input
        maxlength=${NAME_LETTERS}
        value=${name}
        placeholder=${t("Pasted cards")}
        onInput=${(/** @type {any} */ event) => keep({ ...pasted, name: event.target.value })}
      />
    </label>
    <label class="field">
      <span
        >${t("One card on each line: the statement, TRUE or LIE, then a blurb if you like")}</span
      >
      <textarea
        rows="6"
        spellcheck=${false}
        value=${rows}
        placeholder=${t("Our dog has been banned from two libraries; LIE; Only one, so far")}
        onInput=${(/** @type {any} */ event) => keep({ ...pasted, rows: event.target.value })}
      ></textarea>
    </label>
    <p class="soft small">${t("Anyone who can see this screen can see the answers.")}</p>
    ${children}
    <div class="deck-tools">
      <${Button} onClick=${onBack}>${t("Back")}<//>
      <${Button} look="primary" disabled=${shelf.isBusy || !rows.trim()} onClick=${look}>
        ${t("Next")}
      <//>
    </div>`;
}
