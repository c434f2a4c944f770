// A suggestion in four taps: the app knows whose turn it is, and the suspects are always in reach.
/** @import { Desk } from "./desk.js" */
/** @import { Table } from "./table.js" */
import { Picture } from "../../shared/art/picture.js";
import { Tile } from "../../shared/button.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";

/** @param {{ label: string, children?: any }} props */
const Strip = ({ label, children }) =>
  html`<div class="box-strip" role="group" aria-label=${label}>
    <p class="small" aria-hidden="true">${label}</p>
    <div>${children}</div>
  </div>`;

/** @param {{ desk: Desk }} props */
export function Suspects({ desk }) {
  const { view, deck, people } = desk.table;
  const { turn: seat, next_id: begun } = view;
  const { name } = people[seat];
  /** @param {string} suspect */
  const begin = (suspect) => () => {
    const answers = { type: /** @type {const} */ ("suggestion"), seat, suspect };
    desk.open({ leaf: "form", answers, begun, recent: 0, is_presumed: true });
  };
  return html`<${Strip} label=${t("{name} suggests? Tap the suspect.", { name })}>
    ${deck.kinds.suspect.map(
      (id) =>
        html`<${Tile} data-suspect=${id} aria-label=${deck.name(id)} onClick=${begin(id)}>
          <${Picture} name=${deck.picture(id)} />
        <//>`,
    )}
  <//>`;
}

/**
 * By name, for the players wear the faces of the suspects.
 * @param {{ table: Table, seat: number, onPick: (seat: number) => void }} props
 */
export function Suggester({ table, seat, onPick }) {
  const { people } = table;
  return html`<${Strip}
    label=${t("{name} suggests. If not, tap who does.", { name: people[seat].name })}
  >
    ${table.view.seating.order.map(
      (each) =>
        html`<${Tile} chosen=${each === seat} onClick=${() => onPick(each)}>
          <span class="name small">${people[each].name}</span>
        <//>`,
    )}
  <//>`;
}
