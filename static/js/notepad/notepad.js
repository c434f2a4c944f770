/** @import { Doubt, Page } from "./told" */
/** @import { Cast } from "./wording.js" */
/** @import { Table } from "../shared/types" */
import { Icon } from "../shared/art/icon.js";
import { Button } from "../shared/button.js";
import { download } from "../shared/download.js";
import { html } from "../shared/html.js";
import { usePage } from "../shared/page.js";
import { t, words } from "../shared/words.js";
import { Findings } from "./findings.js";
import { Grid } from "./grid.js";
import { Printed, Scribble, tickName } from "./marks.js";
import { usePencil } from "./pencil.js";

const LEVELS = {
  pencil: words("Pencil: the working out is all yours."),
  assistant: words("Assistant: the cards you see, and who could not show one, are ticked for you."),
  detective: words("Detective: all that can be proved is ticked for you."),
};

/**
 * @typedef {object} Props
 * @property {Table} table
 * @property {Cast["deck"]} deck what the cards are called
 * @property {Cast["seats"]} [seats] the columns in turn order, if they are not the table's seats
 * @property {(doubt: Doubt) => void} [onCheck] opens an entry to be corrected
 */

/**
 * A seat's notepad. It asks the server for its pages, so draw it only while it is open.
 * @param {Props} props
 */
export function Notepad(props) {
  if (!props.table.hidden) return html`<${OpenPad} key=${props.table.id} ...${props} />`;
  return html`<p class="pad-closed soft">
    <${Icon} name="eye-off" /> ${t("Your notepad is hidden.")}
  </p>`;
}

/** @param {Props} props */
function OpenPad({ table, deck, seats = table.seats, onCheck }) {
  /** @type {Page | null} */
  const page = usePage(table, "notepad");
  const pencil = usePencil(table, page ? page.passes : 0);
  if (!page) return html`<p class="pad-closed soft">${t("Opening your notepad…")}</p>`;
  /** @type {Cast} */
  const cast = { me: page.seat, seats: seats.slice(0, page.hand_sizes.length), deck };
  return html`<div class="pad stack">
    <${Findings} page=${page} cast=${cast} onCheck=${onCheck} />
    <div class="spread">
      <p class="small soft">${t("Tap a card to mark it.")}</p>
      <${Button} look="quiet" icon="undo" disabled=${!pencil.undo} onClick=${pencil.undo}>
        ${t("Undo")}
      <//>
    </div>
    <${Grid} table=${table} page=${page} cast=${cast} pencil=${pencil} />
    <${Key} page=${page} />
    <${Button} look="quiet" icon="download" onClick=${() => save(table)}> ${t("Save my notes")} <//>
  </div>`;
}

/** @param {{ page: Page }} props */
function Key({ page }) {
  /** @type {import("./told").Tick[]} */
  const ticks = page.level === "pencil" ? ["has"] : ["has", "lacks", "had", "lacked"];
  const odds = page.is_exact
    ? t("Percentages are the chance that a card is in the envelope.")
    : t("Percentages estimate the chance that a card is in the envelope.");
  return html`<div class="pad-key stack small">
    <p>${t(LEVELS[page.level])} ${page.level === "detective" && odds}</p>
    <ul>
      ${ticks.map((tick) => html`<li><${Printed} tick=${tick} /> ${tickName(tick)}</li>`)}
      <li><${Scribble} stroke="has" /> ${t("Your pencil")}</li>
      <li><${Scribble} stroke="has" faded /> ${t("Pencilled before a Pass")}</li>
    </ul>
  </div>`;
}

/** @param {Table} table */
async function save(table) {
  const answer = await table.ask("notes", {});
  if (!answer.ok) return;
  const file = new Blob([JSON.stringify(answer.page, null, 1)], { type: "application/json" });
  download(file, "liars-night-notes.json");
}
