// The notepad, an onlooker's guess, and all that the TV would show.
/** @import { Desk } from "./desk.js" */
import { Notepad } from "../../notepad/notepad.js";
import { Hint } from "../../shared/hint.js";
import { html } from "../../shared/html.js";
import { useDraft } from "../../shared/storage.js";
import { t } from "../../shared/words.js";
import { mayWrite } from "../boxes/parts.js";
import { CardTiles } from "./card-tiles.js";
import { DealButtons, HandWarning } from "./hand.js";
import { Cards, FaceUp, Players } from "./pieces.js";
import { BoxHelpChoice } from "./setup.js";
import { ending } from "./wording.js";

/**
 * The notepad's columns are in turn order, but pencil marks are kept by seat, so
 * that they stay with their player if the order is corrected.
 * @param {import("./table.js").Table} table
 */
function inTurnOrder(table) {
  const { order } = table.view.seating;
  /**
   * @param {string} cell
   * @param {(column: number) => number} change
   */
  const recast = (cell, change) => cell.replace(/\d+$/, (column) => String(change(Number(column))));
  /** @type {Record<string, string>} */
  const marks = {};
  for (const [cell, mark] of Object.entries(table.marks)) {
    marks[recast(cell, (seat) => order.indexOf(seat))] = mark;
  }
  /** @type {typeof table.mark} */
  const mark = (cell, value) =>
    table.mark(
      recast(cell, (column) => order[column]),
      value,
    );
  return { ...table, id: `${table.id}/${order}`, marks, mark };
}

/** @param {{ desk: Desk }} props */
export function NotepadTab({ desk }) {
  /** @param {import("../../notepad/told").Doubt} doubt */
  const check = ({ kind, entry }) => {
    const { ref } = entry.fact;
    if (typeof ref !== "number") desk.open({ leaf: "hand" });
    else desk.open({ leaf: kind === "missing_pass" ? kind : "entry", id: ref });
  };
  const { table } = desk;
  return html`<${HandWarning} desk=${desk} />
    <${Hint} name="box-notepad"
      >${t("Note every Pass and every caught lie. The rest is up to you.")}<//
    >
    <${Notepad}
      seats=${table.view.seating.order.map((seat) => table.people[seat])}
      table=${inTurnOrder(table)}
      deck=${table.deck}
      onCheck=${check}
    />`;
}

/** An onlooker plays along for the night's scoreboard. @param {{ desk: Desk }} props */
export function GuessTab({ desk: { table } }) {
  const [prompt] = table.guesses;
  const [trio, setTrio] = useDraft(`${table.id}/whodunit`, (prompt && prompt.guessed) || {});
  if (!prompt) return null;
  /** @param {string} kind */
  const pick = (kind) => (/** @type {string} */ card) => {
    const guess = { ...trio, [kind]: card };
    setTrio(guess);
    if (Object.keys(table.deck.kinds).every((each) => each in guess)) table.guess(prompt, guess);
  };
  const advice = prompt.guessed
    ? t("Your guess is in. You can change it until the end.")
    : t("Tap a suspect, a weapon and a room. Nobody sees your guess.");
  return html`<p class="notice" role="status">${advice}</p>
    ${Object.entries(table.deck.kinds).map(
      ([kind, cards]) =>
        html`<${CardTiles}
          ...${{ table, cards }}
          chosen=${table.hidden ? [] : [trio[kind]]}
          onPick=${pick(kind)}
        />`,
    )}`;
}

/** @param {{ desk: Desk }} props */
export function TableTab({ desk }) {
  const { table } = desk;
  const { view, seat, frame, result } = table;
  const isSeated = seat !== null;
  const choosesHelp = frame.me.host || (isSeated && table.seats.length === 1);
  return html`${
      result &&
      html`<section class="panel framed stack centred box-result">
        <h2>${ending(table)}</h2>
        ${result.envelope && html`<${Cards} table=${table} cards=${Object.values(result.envelope)} />`}
        ${table.afterwards}
        ${
          mayWrite(table) &&
          html`<p class="small soft">${t("Not over yet? Correct the accusation in the log.")}</p>`
        }
      </section>`
    }
    <${Players} table=${table} />
    <h2 class="eyebrow ornament">${t("Face up")}</h2>
    <${FaceUp} table=${table} />
    ${isSeated && html`<${DealButtons} desk=${desk} />`}
    ${
      choosesHelp &&
      html`<${BoxHelpChoice}
        chosen=${{ help: view.help }}
        setOptions=${(/** @type {object} */ help) => table.enter("help", help)}
      />`
    }`;
}
