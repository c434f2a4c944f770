// The story so far, as one seat was told it.
/** @import { Numbered as Line } from "../cast.js" */
/** @import { Table } from "./table.js" */
import { html } from "../../../shared/html.js";
import { listOf, t, words } from "../../../shared/words.js";
import { castOf } from "../cast.js";
import { sentence } from "../story.js";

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
