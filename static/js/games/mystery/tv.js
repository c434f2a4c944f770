/** @import { Table } from "./cast.js" */
/** @import { Show } from "./tv/theatre.js" */
import { Company } from "../../shared/art/avatar.js";
import { html } from "../../shared/html.js";
import { castOf } from "./cast.js";
import { useDeck } from "./deck.js";
import { isOpening } from "./standing.js";
import { SUSPENSE_MS } from "./suspense.js";
import { Accusation } from "./tv/accusation.js";
import { Banner } from "./tv/banner.js";
import { Board } from "./tv/board.js";
import { Challenge, LiarWindow } from "./tv/challenge.js";
import { Flights } from "./tv/flights.js";
import { Opening } from "./tv/opening.js";
import { Result } from "./tv/result.js";
import { Seats } from "./tv/seats.js";
import { Sidebar } from "./tv/sidebar.js";
import { useTheatre } from "./tv/theatre.js";

export { moments } from "./moments.js";
export const styles = [
  "js/games/mystery/tv/table.css",
  "js/games/mystery/tv/board.css",
  "js/games/mystery/tv/scenes.css",
  "js/games/mystery/tv/tale.css",
  "js/games/mystery/tale/reacting.css",
  "js/games/mystery/replay/replay.css",
];

/** @param {Omit<Table, "deck">} given */
export function Tv(given) {
  const table = useDeck(given);
  if (!table) return given.opening;
  return html`<${Company} people=${table.seats}><${Stage} table=${table} /><//>`;
}

/** @param {{ table: Table }} props */
function Stage({ table }) {
  const { view, deck } = table;
  const cast = castOf(table);
  const { fresh, scene } = useTheatre(table, cast);
  /** @type {Show} */
  const show = { table, view, deck, cast, fresh };
  if (table.result && !scene) return html`<${Result} ...${show} />`;
  const Scene = scene && scene.type === "accused" ? Accusation : Challenge;
  return html`<div class="mystery-tv" style=${{ "--suspense": `${SUSPENSE_MS}ms` }}>
    <${Banner} ...${show} />
    <${Board} ...${show} />
    ${isOpening(view) && html`<${Opening} ...${show} />`}
    ${view.phase.type === "liar" && html`<${LiarWindow} ...${show} />`}
    <${Sidebar} ...${show} />
    <${Seats} ...${show} />
    <${Flights} ...${show} />
    ${scene && html`<${Scene} key=${scene.n} line=${scene} ...${show} />`}
  </div>`;
}
