// What the others are up to, so that a guest can follow with no TV in sight.
/** @import { Line } from "../types" */
/** @import { Table } from "./table.js" */
import { html } from "../../../shared/html.js";
import { listOf, t, words } from "../../../shared/words.js";
import { spokenName } from "../names.js";
import { castOf, sentence } from "../story.js";
import { beatenBy } from "./liar.js";
import { nameOf } from "./table.js";
import { Heading } from "./task.js";

const LINES_SHOWN = 3;

const DOING = {
  roll: words("{name} is about to roll"),
  walk: words("{name} is choosing a room"),
  suggest: words("{name} is making a suggestion"),
  claim: words("{name} is about to claim an action"),
  forfeit: words("{name} must give up a card"),
  move: words("{name} is choosing a room"),
  peek: words("{name} is choosing a hand to peek at"),
  pick: words("{name} is picking a card to look at"),
};

/** @param {Table} table */
function doing(table) {
  const { phase, active } = table.view;
  const name = nameOf(table, active);
  switch (phase.type) {
    case "show":
      return t("{name} is choosing a card to show", { name: nameOf(table, phase.shower) });
    case "liar":
      return active === table.seat ? t("Keep a straight face") : t("Is {name} lying?", { name });
    case "pass":
      return t("Waiting for {names}", {
        names: listOf(phase.choosing.map(castOf(table).seatName)),
      });
    case "over":
      return "";
    default:
      return t(DOING[phase.type], { name });
  }
}

/**
 * Lines of the story, newest first.
 * @param {{ table: Table, lines: Line[], most?: number }} props
 */
export function Story({ table, lines, most }) {
  const told = lines
    .filter((line) => line.type !== "turn")
    .map((line) => ({ n: line.n, text: sentence(line, castOf(table)) }))
    .filter(({ text }) => text)
    .reverse();
  return html`<ol class="m-story">
    ${told.slice(0, most).map(({ n, text }) => html`<li key=${n}>${text}</li>`)}
  </ol>`;
}

/** @param {{ table: Table }} props */
export function Waiting({ table }) {
  const quicker = beatenBy(table);
  const { passing, options } = table.view;
  const isOut = table.seat !== null && table.view.out.includes(table.seat);
  return html`<section class="m-waiting stack">
    <${Heading}>${doing(table)}<//>
    ${
      quicker &&
      html`<p class="notice">${t("{name} was quicker to the button.", { name: quicker })}</p>`
    }
    ${passing && !table.hidden && html`<p class="notice">${t("You are passing {card}.", { card: spokenName(passing, options) })}</p>`}
    <${Story} table=${table} lines=${table.story} most=${LINES_SHOWN} />
    ${
      isOut &&
      html`<p class="notice small">
        ${t("You are out of the race, but you still show cards, and score for spotting lies.")}
      </p>`
    }
  </section>`;
}
