// What the others are up to, so that a guest can follow with no TV in sight.
/** @import { Numbered as Line } from "../cast.js" */
/** @import { Table } from "./table.js" */
import { html } from "../../../shared/html.js";
import { listOf, t, words } from "../../../shared/words.js";
import { castOf } from "../cast.js";
import { isOpening, moverOf } from "../standing.js";
import { IS_LYING, sentence } from "../story.js";
import { beatenBy } from "./liar.js";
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

/**
 * The part of a line that only this seat was told. It is how a player learns what a team-mate, a
 * bot or the turn timer saw and chose.
 * @param {Line} line
 * @param {Table} table
 * @returns {string[]}
 */
function whispers(line, { seat, deck }) {
  /** @type {(text: string, ...ids: (string | null | undefined)[]) => string[]} */
  const told = (text, ...ids) => {
    const cards = listOf(ids.filter(Boolean).map((id) => deck.spoken(String(id))));
    return cards ? [t(text, { cards, card: cards })] : [];
  };
  switch (line.type) {
    case "moved":
      return told(words("You saw {cards}."), line.card);
    case "shown":
      return told(
        line.to === seat ? words("You saw {cards}.") : words("They saw {cards}."),
        line.card,
      );
    case "peeked":
      return told(
        line.seat === seat ? words("You saw {cards}.") : words("They saw {cards}."),
        ...(line.cards || []),
      );
    case "passed":
      return [
        ...told(words("You gave {card}."), line.gave),
        ...told(words("You got {card}."), line.got),
      ];
    default:
      return [];
  }
}

/**
 * Lines of the story, newest first.
 * @param {{ table: Table, lines: Line[], most?: number }} props
 */
export function Story({ table, lines, most }) {
  const told = lines
    .filter((line) => line.type !== "turn")
    .map((line) => ({
      n: line.n,
      text: [sentence(line, castOf(table)), ...(table.hidden ? [] : whispers(line, table))].join(
        " ",
      ),
    }))
    .filter(({ text }) => text)
    .reverse();
  return html`<ol class="m-story">
    ${told.slice(0, most).map(({ n, text }) => html`<li key=${n}>${text}</li>`)}
  </ol>`;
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
