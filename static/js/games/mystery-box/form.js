// Writing a happening down, one tap to a question. The last answer sends it.
/** @import { Desk, Form } from "./desk.js" */
/** @import { Table } from "./table.js" */
/** @import { Happening } from "./told" */
import { Icon } from "../../shared/art/icon.js";
import { Picture } from "../../shared/art/picture.js";
import { Button } from "../../shared/button.js";
import { html, useEffect } from "../../shared/html.js";
import { t, words } from "../../shared/words.js";
import { Leaf, PeopleTiles, PictureTile } from "../boxes/parts.js";
import { CardTiles } from "./card-tiles.js";
import { Suggester } from "./suggesting.js";

const TRIO = {
  suspect: words("Which suspect?"),
  weapon: words("Which weapon?"),
  room: words("Which room?"),
};

/** @typedef {{ [H in Happening as H["type"]]: Record<Exclude<keyof H, "type">, string> }} Questions */
/** @typedef {string | number | boolean | null} Answer */
/** @typedef {{ type: Happening["type"], [field: string]: Answer }} Answers A missing one is yet to be asked. */

/** @type {Record<string, Record<string, string>>} */
export const QUESTIONS = /** @satisfies {Questions} */ ({
  suggestion: { seat: words("Who suggested?"), ...TRIO, shown_by: words("Who showed a card?") },
  accusation: { seat: words("Who accused?"), ...TRIO, is_right: words("Were they right?") },
  challenge: {
    seat: words("Who hit the button?"),
    claimer: words("Who was challenged?"),
    verdict: words("Was it a lie?"),
    card: words("Which card went face up?"),
  },
  peek: { seat: words("Who peeked?"), holder: words("At whose hand?") },
  room_card: { seat: words("Who looked?") },
  pass: {},
});

const SECOND_PEOPLE = ["shown_by", "claimer", "holder"];

/** @param {Answers} answers */
export const fieldsOf = ({ type, verdict }) =>
  Object.keys(QUESTIONS[type]).filter((field) => field !== "card" || verdict === "lie");

/**
 * The answers with some left to be asked again.
 * @param {Answers} answers
 * @param {string[]} fields
 */
export function without(answers, fields) {
  const rest = { ...answers };
  fields.forEach((field) => delete rest[field]);
  return rest;
}

/**
 * @param {string} field
 * @param {Answer} value
 * @param {Table} table
 * @returns {string}
 */
export function answerText(field, value, table) {
  if (field === "is_right") return value ? t("Right") : t("Wrong");
  if (field === "verdict") return value === "lie" ? t("Lie") : t("Truth");
  if (value === null) return field === "card" ? t("Not noted") : t("Nobody");
  if (typeof value === "number") return table.people[value].name;
  return table.deck.name(String(value));
}

/**
 * Open a form in place of the top leaf, or send it if nothing is left to ask.
 * @param {Desk} desk
 * @param {Form} form
 */
export function carryOn(desk, form) {
  if (fieldsOf(form.answers).some((field) => !(field in form.answers))) return desk.swap(form);
  desk.write(form);
  return desk.close();
}

/** @param {{ desk: Desk, open: Form }} props */
export function FormLeaf({ desk, open: form }) {
  const { table } = desk;
  const { answers } = form;
  const fields = fieldsOf(answers);
  const field = /** @type {string} */ (fields.find((each) => !(each in answers)));
  const answered = fields.filter((each) => each in answers);
  const showsWho = form.is_presumed !== undefined;

  const { open_hit: hit } = table.view;
  const isSettled = form.isSettling && !(hit && hit.id === form.id);
  useEffect(() => {
    if (isSettled) desk.close();
  }, [isSettled]);

  /** @param {string} asked */
  const answer = (asked) => (/** @type {Answer} */ value) => {
    const clashes = SECOND_PEOPLE.filter((other) => asked === "seat" && answers[other] === value);
    const rest = without(answers, asked === "verdict" ? ["card"] : clashes);
    const begun = answered.length ? form.begun : table.view.next_id;
    const is_presumed = form.is_presumed && asked !== "seat";
    carryOn(desk, { ...form, begun, is_presumed, answers: { ...rest, [asked]: value } });
  };
  /** @param {string} each */
  const askAgain = (each) => desk.swap({ ...form, answers: without(answers, [each]) });
  const dismiss = () => {
    if (hit) desk.remove(hit, true);
    desk.close();
  };

  return html`<${Leaf} title=${t(QUESTIONS[answers.type][field])} onBack=${desk.close}>
    <${Choices} table=${table} field=${field} answers=${answers} pick=${answer(field)} />
    ${showsWho && html`<${Suggester} table=${table} seat=${answers.seat} onPick=${answer("seat")} />`}
    <div class="wrap centred box-crumbs">
      ${answered.slice(showsWho ? 1 : 0).map(
        (each) =>
          html`<button type="button" class="chip" onClick=${() => askAgain(each)}>
            <${Icon} name="undo" />
            <span class="name">${answerText(each, answers[each], table)}</span>
          </button>`,
      )}
    </div>
    ${form.isSettling && html`<${Button} onClick=${dismiss}>${t("Hit by mistake")}<//>`}
  <//>`;
}

/**
 * @param {{ table: Table, field: string, answers: Answers, pick: (value: Answer) => void }} props
 */
function Choices({ table, field, answers, pick }) {
  /** @param {Answer} value @param {unknown} picture */
  const tile = (value, picture) => {
    const label = answerText(field, value, table);
    return html`<${PictureTile} ...${{ picture, label }} onClick=${() => pick(value)} />`;
  };

  if (field === "verdict") {
    return html`<div class="tiles box-tiles pair">
      ${["lie", "truth"].map((verdict) => tile(verdict, html`<${Picture} name=${verdict} />`))}
    </div>`;
  }
  if (field === "is_right") {
    return html`<div class="tiles box-tiles pair">
      ${tile(true, html`<${Icon} name="check" />`)} ${tile(false, html`<${Icon} name="cross" />`)}
    </div>`;
  }
  if (field === "card") {
    return html`<${CardTiles} table=${table} cards=${table.deck.cards} onPick=${pick}>
      ${tile(null, html`<${Icon} name="question" />`)}
    <//>`;
  }
  if (field in table.deck.kinds) {
    const cards = table.deck.kinds[/** @type {"suspect" | "weapon" | "room"} */ (field)];
    return html`<${CardTiles} table=${table} cards=${cards} onPick=${pick} />`;
  }
  // The second person is offered going left from the first, as a suggestion is answered.
  const { order } = table.view.seating;
  const first = field === "seat" ? -1 : order.indexOf(Number(answers.seat));
  const seats = [...order.slice(first + 1), ...order.slice(0, Math.max(first, 0))];
  return html`<${PeopleTiles} people=${table.people} seats=${seats} onPick=${pick}>
    ${field === "shown_by" && tile(null, html`<${Icon} name="cross" />`)}
  <//>`;
}
