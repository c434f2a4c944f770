// What the others are up to, so that a guest can follow with no TV in sight.
/** @import { Table } from "./table.js" */
import { html } from "../../../shared/html.js";
import { t, words } from "../../../shared/words.js";
import { castOf } from "../cast.js";
import { isOpening, moverOf } from "../standing.js";
import { IS_LYING } from "../story.js";
import { beatenBy } from "./liar.js";
import { Story } from "./so-far.js";
import { say } from "./table.js";
import { Opening } from "./tale.js";
import { Heading } from "./task.js";

const LINES_SHOWN = 3;

const DOING = {
  roll: [words("{name} is about to roll"), words("{names} are about to roll")],
  walk: [words("{name} is choosing a room"), words("{names} are choosing a room")],
  suggest: [words("{name} is making a suggestion"), words("{names} are making a suggestion")],
  show: [words("{name} is choosing a card to show"), words("{names} are choosing a card to show")],
  claim: [
    words("{name} is about to claim an action"),
    words("{names} are about to claim an action"),
  ],
  move: [words("{name} is choosing a room"), words("{names} are choosing a room")],
  peek: [
    words("{name} is choosing a hand to peek at"),
    words("{names} are choosing a hand to peek at"),
  ],
  pick: [
    words("{name} is picking a card to look at"),
    words("{names} are picking a card to look at"),
  ],
  forfeit: [words("{name} must give up a card"), words("{names} must give up a card")],
  liar: IS_LYING,
};
const QUICKER = [
  words("{name} was quicker to the button."),
  words("{names} were quicker to the button."),
];

/** @param {Table} table */
function doing(table) {
  const { phase, active } = table.view;
  // A pause takes the prompts away, and leaves the move to be made.
  if (table.seat !== null && table.seats[table.seat].awaited)
    return t("Your move, after the pause");
  if (phase.type === "over") return "";
  if (phase.type === "pass") {
    return t("Waiting for {names}", { names: castOf(table).seatNames(phase.choosing) });
  }
  if (phase.type === "liar" && active === table.seat) return t("Keep a straight face");
  return say(table, moverOf(table.view), DOING[phase.type]);
}

/** @param {{ table: Table }} props */
export function Waiting({ table }) {
  const quicker = beatenBy(table);
  const { passing } = table.view;
  const isOut = table.seat !== null && table.view.out.includes(table.seat);
  return html`<section class="m-waiting stack">
    <${Heading}>${doing(table)}<//>
    ${quicker !== null && html`<p class="notice">${say(table, quicker, QUICKER)}</p>`}
    ${passing && !table.hidden && html`<p class="notice">${t("You are passing {card}.", { card: table.deck.spoken(passing) })}</p>`}
    <${isOpening(table.view) ? Opening : Story}
      table=${table}
      lines=${table.story}
      most=${LINES_SHOWN}
    />
    ${
      isOut &&
      html`<p class="notice small">
        ${t("You are out of the race, but you still show cards, and score for spotting lies.")}
      </p>`
    }
  </section>`;
}
