import { Card } from "../../shared/art/card.js";
import { Picture } from "../../shared/art/picture.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { boxDeck } from "../mystery/deck.js";

export const styles = ["js/games/mystery/intro.css"];

/** @param {unknown[]} things */
const scene = (...things) => html`<div class="mystery-intro">${things}</div>`;

/** @param {Partial<import("./told").Naming>} chosen */
export function slides(chosen) {
  const deck = boxDeck(chosen);
  /** @param {string[]} cards */
  const laidOut = (...cards) =>
    scene(...cards.map((card) => html`<${Card} ...${deck.card(card)} />`));
  return [
    {
      title: t("Play with your own box"),
      text: t(
        "Deal, roll and move as usual. Tap the cards in your hand, and your phone becomes your notepad.",
      ),
      picture: laidOut("peacock", "wrench", "library"),
    },
    {
      title: t("Call a liar"),
      text: t(
        "The red button is always on your phone, and the first to hit it is the challenger. Then anyone notes how it came out.",
      ),
      picture: scene(html`<span class="big-red">${t("Liar!")}</span>`),
    },
    {
      title: t("Always note a Pass"),
      text: t(
        "When cards go left, one of you taps “We passed cards”. Otherwise every notepad is out of date.",
      ),
      picture: scene(html`<p><${Picture} name="actions/pass" /></p>`),
    },
    {
      title: t("Write it once, or not at all"),
      text: t(
        "Anyone can log a suggestion for the whole table. What you were shown stays yours, and any slip can be corrected.",
      ),
      picture: laidOut("plum", "rope", "hall"),
    },
  ];
}
