// Standings and the result.
import { Icon } from "./art/icon.js";
import { Ask, Portrait } from "./ask.js";
import { html } from "./html.js";
import { Face, namesOf } from "./seats.js";
import { t } from "./words.js";

/** @import { Scoring, Table } from "./types" */

/** @param {{ count: number }} props */
const Points = ({ count }) => html`<span class="kit-score">${count}</span>`;

/** A seat's score, and what it has just gained or lost. @param {Scoring & { seat: number }} props */
export function SeatScore({ seat, scores, changes = [], Score = Points }) {
  const change = changes[seat];
  return html`<span class="row kit-points">
    ${
      Boolean(change) &&
      html`<span class="chip kit-change ${change > 0 ? "good" : "warn"}" key=${change}>
        ${change > 0 ? `+${change}` : `−${-change}`}
      </span>`
    }
    <${Score} count=${scores[seat]} />
  </span>`;
}

/** Everyone, the best first. @param {Scoring & { table: Table }} props */
export function Ranking({ table: { seats, result }, ...scoring }) {
  const { seated, scores } = scoring;
  const ranked = [...seated].sort((a, b) => scores[b] - scores[a] || a - b);
  const columns = ranked.length > 6 ? Math.max(2, Math.ceil(ranked.length / 8)) : 1;
  return html`<ol
    class="kit-ranking ${ranked.length > 12 ? "crowded" : ""}"
    style=${{ "--columns": `${columns}`, "--rows": `${Math.ceil(ranked.length / columns)}` }}
  >
    ${ranked.map(
      (seat) =>
        html`<li key=${seat}>
          <${Face} seat=${seats[seat]} />
          <span class="name">${seats[seat].name}</span>
          ${
            result &&
            result.seats.includes(seat) &&
            html`<span class="kit-crown" role="img" aria-label=${t("Winner")}>
              <${Icon} name="crown" />
            </span>`
          }
          <${SeatScore} seat=${seat} ...${scoring} />
        </li>`,
    )}
  </ol>`;
}

/** @param {Pick<Table, "result" | "seats">} table */
export function winners({ result, seats }) {
  const won = result ? result.seats : [];
  if (!won.length) return t("Nobody wins");
  if (won.length > 3) return t("{count} players share the win!", { count: won.length });
  const names = namesOf(seats, won);
  return won.length === 1 ? t("{names} wins!", { names }) : t("{names} share the win!", { names });
}

/** @typedef {Scoring & { table: Table, title?: string, children?: any }} Ending */

/** The end, on a phone. @param {Ending} props */
export function Result({ table, title = winners(table), children, ...scoring }) {
  const won = table.result ? table.result.seats : [];
  const isAlone = won.length === 1;
  return html`<${Ask} title=${isAlone && won[0] === table.seat ? t("You win!") : title}>
    ${isAlone && html`<${Portrait} seat=${table.seats[won[0]]} />`} ${children}
    <${Ranking} table=${table} ...${scoring} />
    ${table.afterwards}
  <//>`;
}

/** The end, as the whole TV. @param {Ending & { eyebrow: string, rulings?: any }} props */
export function TvResult({
  table,
  title = winners(table),
  eyebrow,
  rulings,
  children,
  ...scoring
}) {
  const won = table.result ? table.result.seats : [];
  const isCrowded = won.length > 2 || scoring.seated.length > 12;
  return html`<div class="kit-tv wide">
    <div class="stack kit-over ${isCrowded ? "crowded" : ""}">
      <p class="eyebrow ornament">${eyebrow}</p>
      <div class="kit-winners">
        ${won.slice(0, 12).map((seat) => html`<${Face} seat=${table.seats[seat]} />`)}
      </div>
      <h1>${title}</h1>
      ${children}
      <${Ranking} table=${table} ...${scoring} />
      ${table.afterwards}
    </div>
    <div class="kit-rulings">${rulings}</div>
  </div>`;
}
