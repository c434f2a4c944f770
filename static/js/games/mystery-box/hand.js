// The cards that this seat was dealt.
/** @import { Desk } from "./desk.js" */
import { Icon } from "../../shared/art/icon.js";
import { Button } from "../../shared/button.js";
import { html } from "../../shared/html.js";
import { useDraft } from "../../shared/storage.js";
import { t, tn } from "../../shared/words.js";
import { Leaf } from "../boxes/parts.js";
import { CardTiles, Hidden, toggled } from "./card-tiles.js";

const IN_THE_ENVELOPE = 3;

/** @param {{ desk: Desk }} props */
export function HandLeaf({ desk }) {
  const { table } = desk;
  const { dealt, seating } = table.view;
  const [cards, setCards] = useDraft(`${table.id}/hand/${dealt}`, dealt || []);
  const size = seating.dealt[/** @type {number} */ (table.seat)];
  const largestHand = table.deck.cards.length - IN_THE_ENVELOPE;
  /** @param {string} card */
  const toggle = (card) => setCards(toggled(cards, card).slice(-largestHand));
  const close = () => {
    setCards(dealt || []);
    desk.close();
  };
  const save = async () => {
    const sent = desk.send("hand", { cards });
    desk.close();
    if ((await sent).ok) setCards(dealt || []);
  };
  const foot = html`<${Button}
      aria-label=${t("{chosen} of {size} cards. Change the hand sizes", { chosen: cards.length, size })}
      onClick=${() => desk.open({ leaf: "seating" })}
      >${t("{chosen} of {size}", { chosen: cards.length, size })} <${Icon} name="pencil"
    /><//>
    <${Button} look="${cards.length === size ? "primary" : ""}" onClick=${save}
      >${cards.length ? t("That’s my hand") : t("Skip")}<//
    >`;
  return html`<${Leaf}
    title=${t("Tap the cards you were dealt")}
    onBack=${dealt && close}
    foot=${foot}
  >
    <p class="small soft">${t("All 21 cards are here. Scroll down for the rest.")}</p>
    ${
      table.hidden
        ? html`<${Hidden} />`
        : html`<${CardTiles}
            table=${table}
            cards=${table.deck.cards}
            chosen=${cards}
            onPick=${toggle}
          />`
    }
  <//>`;
}

/** Shown on the notepad while the hand and its size disagree. @param {{ desk: Desk }} props */
export function HandWarning({ desk }) {
  const { view, seat, hidden } = desk.table;
  const size = view.seating.dealt[/** @type {number} */ (seat)];
  const count = (view.dealt || []).length;
  if (hidden || !count || count === size) return null;
  return html`<div class="notice warn stack">
    <p>
      ${tn(
        "You tapped {count} card, but the table has you down for {size}.",
        "You tapped {count} cards, but the table has you down for {size}.",
        count,
        { size },
      )}
    </p>
    <${DealButtons} desk=${desk} />
  </div>`;
}

/** The two ways to correct the deal. @param {{ desk: Desk }} props */
export const DealButtons = ({ desk }) =>
  html`<div class="box-actions">
    <${Button} onClick=${() => desk.open({ leaf: "hand" })}>${t("My hand")}<//>
    <${Button} onClick=${() => desk.open({ leaf: "seating" })}>${t("Seats and hand sizes")}<//>
  </div>`;
