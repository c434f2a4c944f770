/** @import { Pad } from "./grid.js" */
/** @import { Column } from "./pencil.js" */
/** @import { Cast } from "./wording.js" */
import { Avatar } from "../shared/art/avatar.js";
import { Icon } from "../shared/art/icon.js";
import { html, useLayoutEffect, useRef, useState } from "../shared/html.js";
import { t } from "../shared/words.js";
import { Printed, Scribble, STROKE_NAMES, tickName, tickOf } from "./marks.js";
import { STROKES } from "./pencil.js";
import { Why } from "./why.js";
import { nameList } from "./wording.js";

/**
 * @param {Column} column
 * @param {Cast} cast
 */
export function columnName(column, cast) {
  if (column === "envelope") return t("Envelope");
  return column === cast.me ? t("You") : cast.seats[column].name;
}

/**
 * One card, opened: a line for each place, with buttons big enough for a thumb.
 * @param {Pad & { columns: Column[], card: string }} props
 */
export function Opened({ table, page, cast, pencil, columns, card }) {
  const [asked, setAsked] = useState(/** @type {Column | null} */ (null));
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const row = box.current && box.current.parentElement;
    if (row) row.scrollIntoView({ block: "nearest" });
  }, []);
  const row = page.rows[card];

  /** @param {Column} column */
  const line = (column) => {
    const name = columnName(column, cast);
    const tick = tickOf(row, column);
    const hasReason = page.level !== "pencil" && !page.contradiction && /^(has|lacks)$/.test(tick);
    const isAsked = hasReason && asked === column;
    const made = pencil.read(card, column);
    const who = html`
      ${
        column === "envelope"
          ? html`<${Icon} name="envelope" />`
          : html`<${Avatar} ...${cast.seats[column]} />`
      }
      <span>
        <span class="name">${name}</span>
        <span class="pad-says">
          <${Printed} tick=${tick} />
          <span class=${hasReason ? "visually-hidden" : ""}>${tickName(tick)}</span>
          ${hasReason && html`<u>${t("Why?")}</u>`}
        </span>
      </span>
    `;
    return html`<div class="pad-line" role="group" aria-label=${name}>
      ${
        hasReason
          ? html`<button
              type="button"
              class="pad-who"
              aria-expanded=${String(isAsked)}
              onClick=${() => setAsked(isAsked ? null : column)}
            >
              ${who}
            </button>`
          : html`<div class="pad-who">${who}</div>`
      }
      ${STROKES.map((stroke) => {
        const isMade = made !== null && made.stroke === stroke;
        return html`<button
          type="button"
          class="pad-stroke"
          aria-label=${t(STROKE_NAMES[stroke])}
          aria-pressed=${isMade && made.faded ? "mixed" : String(isMade)}
          onClick=${() => pencil.toggle(card, column, stroke)}
        >
          <${Scribble} stroke=${stroke} />
        </button>`;
      })}
      ${isAsked && html`<${Why} table=${table} cast=${cast} card=${card} place=${column} />`}
    </div>`;
  };

  return html`<div class="pad-opened" ref=${box}>
    ${
      row.shown_to.length > 0 &&
      html`<p>${t("You have shown this to {names}.", { names: nameList(row.shown_to, cast) })}</p>`
    }
    ${columns.map(line)}
  </div>`;
}
