// The notepad, and its ticks beside the choices that they bear on.
/** @import { SeatTable, Table } from "./table.js" */
import { Scribble, STROKE_NAMES } from "../../../notepad/marks.js";
import { Notepad } from "../../../notepad/notepad.js";
import { usePencil } from "../../../notepad/pencil.js";
import { html } from "../../../shared/html.js";
import { usePage } from "../../../shared/page.js";
import { t } from "../../../shared/words.js";

/** @param {{ table: Table }} props */
export function Notes({ table }) {
  const { deck, view } = table;
  const seats = table.seats.map(({ name, players }, seat) => ({
    name,
    players,
    ...deck.token(view.characters[seat]),
  }));
  return html`<section>
    <h1 class="visually-hidden">${t("Notepad")}</h1>
    <${Notepad} table=${table} deck=${deck} seats=${seats} />
  </section>`;
}

/**
 * A tag for each card that this seat's notepad has ruled out of the envelope, or else pencilled.
 * @param {SeatTable} table
 * @returns {(card: string) => any}
 */
export function useClearedTag(table) {
  /** @type {import("../../../notepad/told").Cleared | null} */
  const page = usePage(table, "cleared");
  // A Pass fades no mark that bears on the envelope.
  const { read } = usePencil(table, 0);
  /** @param {string} card */
  const pencilled = (card) => {
    const own = read(card, "envelope");
    const isHeld = table.seats
      .map((_, seat) => read(card, seat))
      .some((mark) => mark && mark.stroke === "has");
    const stroke = own ? own.stroke : isHeld && "lacks";
    return (
      stroke &&
      html`<span class="m-tag pencilled"
        ><${Scribble} stroke=${stroke} />${t(STROKE_NAMES[stroke])}</span
      >`
    );
  };
  return (card) => {
    if (table.hidden) return null;
    if (table.view.hand.includes(card)) return tag(t("Yours"));
    return page && page.cards.includes(card) ? tag(t("Ruled out")) : pencilled(card);
  };
}

/** @param {string} text */
export const tag = (text) => html`<span class="m-tag cleared">${text}</span>`;
