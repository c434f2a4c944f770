// Adding to the log at any place, and putting it right.
/** @import { Desk } from "./desk.js" */
import { Picture } from "../../shared/art/picture.js";
import { Button } from "../../shared/button.js";
import { html } from "../../shared/html.js";
import { t, words } from "../../shared/words.js";
import { Leaf, PictureTile, Row } from "../boxes/parts.js";
import { answerText, carryOn, fieldsOf, QUESTIONS, without } from "./form.js";
import { AT_A_TIME, Line, useLog } from "./log.js";
import { noteText, question, sentence } from "./wording.js";

const KINDS = /** @type {const} */ ([
  ["suggestion", words("Suggestion"), "characters/inspector"],
  ["challenge", words("Challenge"), "lie"],
  ["pass", words("Pass"), "actions/pass"],
  ["peek", words("Peek"), "actions/peek"],
  ["room_card", words("Room card"), "rooms/hall"],
  ["accusation", words("Accusation"), "envelope"],
]);

/** @param {{ desk: Desk, open: { before?: number } }} props */
export function AddLeaf({ desk, open: { before } }) {
  const { next_id, players } = desk.table.view;
  /** @param {import("./form.js").Answers["type"]} type */
  const begin = (type) => {
    // Whoever chooses a Pass here, or a place for an entry, has looked at the log and means it.
    const recent = type === "pass" || before !== undefined ? next_id : 0;
    carryOn(desk, { leaf: "form", answers: { type }, before, recent });
  };
  const kinds = KINDS.filter(([type]) => type !== "room_card" || players.length === 2);
  return html`<${Leaf} title=${t("What happened?")} onBack=${desk.close}>
    <div class="tiles box-tiles">
      ${kinds.map(([type, name, art]) => {
        const picture = html`<${Picture} name=${art} />`;
        return html`<${PictureTile}
          picture=${picture}
          label=${t(name)}
          onClick=${() => begin(type)}
        />`;
      })}
    </div>
  <//>`;
}

/** @param {{ desk: Desk, open: { id: number } }} props */
export function EntryLeaf({ desk, open: { id } }) {
  const { table } = desk;
  const log = useLog(desk);
  const at = log.findIndex((each) => each.id === id);
  if (at < 0) return html`<${Leaf} title=${t("Correct an entry")} onBack=${desk.close} />`;
  const entry = log[at];
  /** @type {import("./form.js").Answers} */
  const all = { ...entry.happening };
  const isUnsettled = all.verdict === null;
  const answers = isUnsettled ? without(all, ["claimer", "verdict", "card"]) : all;

  /** @param {string} asked @param {string} answer @param {import("./desk.js").Open} leaf */
  const row = (asked, answer, leaf) =>
    html`<${Row} onClick=${() => desk.open(leaf)}>
      <small>${asked}</small> <b>${answer || t("Not noted")}</b>
    <//>`;
  /** @param {number} place */
  const moveBefore = (place) => () =>
    table.enter("move", { id, before: log[place] ? log[place].id : null });
  const remove = () => {
    desk.remove(entry);
    desk.close();
  };

  return html`<${Leaf} title=${t("Correct an entry")} onBack=${desk.close}>
    <div class="box-actions box-answers">
      ${fieldsOf(answers).map((field) =>
        row(
          t(QUESTIONS[all.type][field]),
          field in answers ? answerText(field, answers[field], table) : "",
          { leaf: "form", id, answers: without(answers, [field]) },
        ),
      )}
      ${entry.part && row(question(entry), noteText(entry, table), { leaf: "note", entry })}
    </div>
    <p class="small soft">
      ${t("Entry {number} of {count}.", { number: at + 1, count: table.view.entries })}${" "}
      ${sentence(entry.happening, table)}
    </p>
    <div class="box-actions">
      <${Button} disabled=${!at} onClick=${moveBefore(at - 1)}>${t("Move earlier")}<//>
      <${Button} disabled=${!log[at + 1]} onClick=${moveBefore(at + 2)}>${t("Move later")}<//>
      <${Button} onClick=${() => desk.swap({ leaf: "add", before: id })}>${t("Add one before")}<//>
      <${Button} look="danger" onClick=${remove}>${t("Remove")}<//>
    </div>
  <//>`;
}

/** @param {{ desk: Desk, open: { id: number } }} props */
export function MissingPassLeaf({ desk, open: { id } }) {
  const log = useLog(desk);
  const upTo = log.slice(0, log.findIndex((each) => each.id === id) + 1);
  /** @param {number} before */
  const put = (before) => {
    const recent = desk.table.view.next_id;
    carryOn(desk, { leaf: "form", answers: { type: "pass" }, before, recent });
  };
  return html`<${Leaf} title=${t("When did you pass cards?")} onBack=${desk.close}>
    <p class="small soft">${t("Ask the table: which entry came just after the Pass?")}</p>
    <ol class="box-list">
      ${upTo
        .slice(-AT_A_TIME)
        .reverse()
        .map(
          (entry) =>
            html`<li class="box-list">
              <${Line} desk=${desk} entry=${entry} />
              <${Button} look="small" icon="up" onClick=${() => put(entry.id)}
                >${t("Just before that")}<//
              >
            </li>`,
        )}
    </ol>
  <//>`;
}
