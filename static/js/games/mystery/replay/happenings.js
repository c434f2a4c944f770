// One turn of the replay in words, with nothing kept back.
/** @import { Line } from "../types" */
/** @import { Truth, Turn } from "./types" */
/** @import { Cast } from "../story.js" */
import { Card } from "../../../art/card.js";
import { InvestigationCard } from "../../../art/investigation-card.js";
import { html } from "../../../shared/html.js";
import { listOf, t, tn } from "../../../shared/words.js";
import { cardName, investigationFace, spokenName, spokenTrio } from "../names.js";
import { claimText, sentence } from "../story.js";

/** @param {Turn} turn */
export const isLie = ({ claim }) => claim !== null && claim.holding === "lie";

/** @param {Turn} turn */
export const gotAway = (turn) => isLie(turn) && !!turn.claim && turn.claim.challenger === null;

/** @param {{ truth: Truth, turn: Turn, cast: Cast }} props */
export function Happenings({ truth, turn, cast }) {
  const lines = turn.seat === null ? opening(truth, cast) : turn.lines.map((l) => told(l, cast));
  const knowers = [...truth.could_know.keys()].filter((s) => truth.could_know[s] === turn.turn);
  const names = listOf(knowers.map(cast.seatName));
  return html`<div class="replay-happenings" role="status">
    <ul class="replay-lines">
      ${lines.map((line) => html`<li>${line}</li>`)}
      ${
        names &&
        html`<li class="replay-eureka">
          ${tn(
            "{names} could now have known the answer!",
            "{names} could each now have known the answer!",
            knowers.length,
            { names },
          )}
        </li>`
      }
    </ul>
    ${
      turn.seat === null
        ? html`<div class="cards replay-envelope">
            ${Object.values(truth.envelope).map(
              (card) => html`<${Card} id=${card} name=${cardName(card, cast.options)} />`,
            )}
          </div>`
        : html`<${Claim} turn=${turn} cast=${cast} />`
    }
  </div>`;
}

/**
 * @param {Truth} truth
 * @param {Cast} cast
 */
function opening({ envelope, turns, room_cards }, { options }) {
  const lies = turns.filter(isLie).length;
  const hidden = Object.values(room_cards).map((card) => spokenName(card, options));
  return [
    t("It was {suspect}, with {weapon}, in {room}.", spokenTrio(envelope, options)),
    t("Lies told: {lies}. Never caught: {uncaught}.", {
      lies,
      uncaught: turns.filter(gotAway).length,
    }),
    ...(hidden.length ? [t("The rooms hid {cards}.", { cards: listOf(hidden) })] : []),
    t(
      "Step through the game. Short bars are lies. At a tall one, somebody had the clues to solve it.",
    ),
  ];
}

/**
 * @param {Line} line
 * @param {Cast} cast
 */
function told(line, cast) {
  const { seatName, options } = cast;
  if (line.type === "shown" && line.card) {
    const shown = { name: seatName(line.seat), card: spokenName(line.card, options) };
    return t("{name} shows {card}.", shown);
  }
  if (line.type === "peeked" && line.cards) {
    return t("{name} sees {cards} in {other}’s hand.", {
      name: seatName(line.seat),
      cards: listOf(line.cards.map((card) => spokenName(card, options))),
      other: seatName(line.holder),
    });
  }
  // The hands below show who could not answer.
  return sentence(line.type === "suggested" ? { ...line, passed: [] } : line, cast);
}

/** @param {{ turn: Turn, cast: Cast }} props */
function Claim({ turn, cast }) {
  const { claim, seat } = turn;
  if (claim === null || seat === null) return null;
  const other = claim.challenger === null ? null : cast.seatName(claim.challenger);
  let [stamp, outcome] = [t("The truth"), t("Everyone believed it.")];
  if (gotAway(turn)) [stamp, outcome] = [t("Got away with it!"), t("Nobody called the lie.")];
  else if (other !== null && isLie(turn)) {
    [stamp, outcome] = [t("Caught lying!"), t("{other} called the lie.", { other })];
  } else if (other !== null) {
    [stamp, outcome] = [t("False alarm"), t("{other} would not believe it.", { other })];
  }
  return html`<div class="replay-claim ${isLie(turn) ? "lie" : "truth"}">
    <span aria-hidden="true">
      <${InvestigationCard} ...${investigationFace(claim.holding)} detail="" revealed />
    </span>
    <div>
      <p class="display">${stamp}</p>
      <p>${claimText(seat, claim.action, cast)} ${outcome}</p>
    </div>
  </div>`;
}
