// The reference card, worded for the options in play.
/** @import { Deed, Rules } from "../told" */
/** @import { Table } from "./table.js" */
import { Picture } from "../../../shared/art/picture.js";
import { html } from "../../../shared/html.js";
import { t, tn, words } from "../../../shared/words.js";
import { DEEDS, deedName } from "../names.js";
import { theQuestion } from "../tale/telling.js";

/**
 * @param {Deed} deed
 * @param {Rules} options
 */
export function deedEffect(deed, options) {
  if (deed === "pass") return t("A Pass sends one card from every hand to the left.");
  if (deed === "peek") {
    return tn(
      "A Peek is a look at one of a rival’s cards.",
      "A Peek is a look at {count} of a rival’s cards.",
      options.peek_cards,
    );
  }
  return options.move_suggests
    ? t("A Move is a jump to any room, and another suggestion.")
    : t("A Move is a jump to any room.");
}

/** @param {{ table: Table }} props */
export function Reference({ table }) {
  const { options, rooms_with_cards: hiding } = table.view;
  const steps = [
    t("Roll, then walk up to that many rooms, take a secret passage, or stay."),
    table.deck.t(words("Suggest a suspect and a weapon in that room.")),
    t("Going left, the first player with one of the three shows it to you alone."),
    t("Claim an action aloud: your Truth card’s own, or any with a Lie card."),
    t("Unless you are caught lying, do the action. Then draw a new card."),
  ];
  return html`<article class="m-reference panel paper stack">
    <h1>${t("How to play")}</h1>
    <p>${theQuestion(table.deck)}</p>
    ${
      hiding.length > 0 &&
      html`<p>
        ${t("{count} cards are hidden in rooms. Stop in one to look at its card.", { count: hiding.length })}
      </p>`
    }
    <h2>${t("On your turn")}</h2>
    <ol class="m-steps">
      ${steps.map((step) => html`<li>${step}</li>`)}
    </ol>
    <h2>${t("The three actions")}</h2>
    ${DEEDS.map(
      (deed) =>
        html`<p class="m-deed">
          <${Picture} name=${`actions/${deed}`} label=${deedName(deed)} />
          ${deedEffect(deed, options)}
        </p>`,
    )}
    <h2>${t("The Liar button")}</h2>
    <p>${t("A caught liar loses the action, and lays a card face up for good.")}</p>
    <p>${t("If it was the truth, they look at one of the challenger’s cards, and then act.")}</p>
    <h2>${t("To win")}</h2>
    <p>${t("Accuse instead of moving. You get one try, and all three must be right.")}</p>
  </article>`;
}
