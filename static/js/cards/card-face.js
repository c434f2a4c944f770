import { html } from "../shared/html.js";
import { t } from "../shared/words.js";
import { Marked } from "./gap.js";

/** @typedef {Partial<import("./told").Entry>} Card */

/**
 * A card in a list. A covered one has the same smudge whichever its pile.
 * @param {{ card: Card, isCovered?: boolean, note?: string }} props
 */
export function CardFace({ card, isCovered, note }) {
  const { statement, truth, blurb, gap, writer } = card;
  const isOpen = !isCovered && truth !== null;
  const smudge = html`<span class="smudge" role="img" aria-label=${t("Hidden")} />`;
  const isSecret = statement === null || (!isOpen && (writer || gap));
  const notes = [
    writer && t("By {name}", { name: writer }),
    isSecret && !writer && t("Has a gap"),
    isOpen && card.is_retired && t("Retired"),
    isOpen && card.is_repeat && t("A repeat, so not played"),
    note,
  ].filter(Boolean);
  return html`${
      isOpen
        ? html`<span class="chip ${truth ? "truth" : "lie"}">${truth ? t("TRUE") : t("LIE")}</span>`
        : smudge
    }
    <span class="card-text">
      ${
        isSecret
          ? smudge
          : html`<span dir="auto"><${Marked} statement=${statement} gap=${gap || ""} /></span>`
      }
      ${isOpen && blurb && html`<span class="soft small" dir="auto">${blurb}</span>`}
      ${notes.length > 0 && html`<span class="card-note small">${notes.join(" · ")}</span>`}
    </span>`;
}

/** @param {{ cards: Card[] }} props */
export const CardList = ({ cards }) =>
  html`<ul class="deck-cards few" aria-label=${t("The first cards")}>
    ${cards.map((card) => html`<li><${CardFace} card=${card} /></li>`)}
  </ul>`;
