// Choosing among the box's cards, on a phone.
/** @import { Table } from "./table.js" */
import { Icon } from "../../shared/art/icon.js";
import { Picture } from "../../shared/art/picture.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { PictureTile } from "../boxes/parts.js";

/**
 * @param {string[]} cards
 * @param {string} card
 */
export const toggled = (cards, card) =>
  cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];

export const Hidden = () =>
  html`<p class="soft centred"><${Icon} name="eye-off" /> ${t("Your secrets are hidden.")}</p>`;

/**
 * @param {{ table: Table, cards: string[], chosen?: (string | null)[],
 *   onPick: (card: string) => void, children?: any }} props
 */
export function CardTiles({ table, cards, chosen = [], onPick, children }) {
  return html`<div class="tiles box-tiles card-tiles ${cards.length > 9 ? "many" : ""}">
    ${cards.map(
      (card) =>
        html`<${PictureTile}
          picture=${html`<${Picture} name=${table.deck.picture(card)} />`}
          label=${table.deck.name(card)}
          data-card=${card}
          chosen=${chosen.includes(card)}
          onClick=${() => onPick(card)}
        />`,
    )}
    ${children}
  </div>`;
}
