import { Button } from "../shared/button.js";
import { Switch } from "../shared/controls.js";
import { html, useEffect, useRef, useState } from "../shared/html.js";
import { t, words } from "../shared/words.js";
import { CardList } from "./card-face.js";

/**
 * @typedef {import("./told").Preview} Shown
 * @typedef {import("./told").Choices} Choices
 * @typedef {import("./told").Column} Column
 * @typedef {Column["meaning"]} Meaning
 */

/** @type {[Meaning, string][]} */
const MEANINGS = [
  ["statement", words("Statement")],
  ["truth", words("Answer: yes is TRUE")],
  ["lie", words("Answer: yes is a LIE")],
  ["blurb", words("Blurb")],
  ["gap", words("Gap")],
  ["writer", words("Writer")],
  ["truths", words("TRUE statements")],
  ["lies", words("LIE statements")],
  ["option", words("An option")],
  ["from1", words("Right option: 1, 2…")],
  ["from0", words("Right option: 0, 1…")],
  ["unused", words("Leave out")],
];
/** Only one column can hold each of these. @type {Meaning[][]} */
const ONE_OF = [["statement"], ["blurb"], ["gap"], ["writer"], ["truth", "lie", "from1", "from0"]];

/** @type {[string, string][]} */
const ENCODINGS = [
  ["cp1252", words("Western (Windows)")],
  ["mac-roman", words("Western (Mac)")],
  ["cp850", words("Western (DOS)")],
  ["iso8859-15", words("Western (Linux)")],
  ["cp1250", words("Central European")],
  ["cp1251", words("Cyrillic")],
  ["cp1253", words("Greek")],
  ["cp1255", words("Hebrew")],
  ["cp1256", words("Arabic")],
  ["cp932", words("Japanese")],
  ["gb18030", words("Simplified Chinese")],
  ["cp950", words("Traditional Chinese")],
  ["cp949", words("Korean")],
];

/**
 * A file before it is a deck. The laptop keeps it, and each change, until it is added or cancelled.
 * @param {{
 *   shelf: import("./shelf.js").Shelf,
 *   id: string,
 *   onDone: (isAdded: boolean) => void,
 *   children: any,
 * }} props
 */
export function Preview({ shelf, id, onDone, children }) {
  const [shown, setShown] = useState(/** @type {Shown | null} */ (null));
  const [wanted, setWanted] = useState(/** @type {Choices | null} */ (null));
  const [hasAnswers, setAnswers] = useState(false);
  const latest = useRef(0);

  /** @param {boolean} answers @param {Choices | null} [choices] */
  async function load(answers, choices) {
    const mine = ++latest.current;
    setAnswers(answers);
    setWanted(choices || null);
    const init = choices ? { method: "PUT", body: JSON.stringify(choices) } : {};
    const answer = await shelf.attempt(`/unsaved/${id}${answers ? "?answers" : ""}`, init);
    if (mine !== latest.current) return;
    setWanted(null);
    if (answer) setShown(answer.preview);
  }
  useEffect(() => void load(false), [id]);

  const cancel = html`<${Button} onClick=${() => shelf.cancel(id).then(() => onDone(false))}>
    ${t("Cancel")}
  <//>`;
  if (!shown) return html`${children}${cancel}`;

  const { grids, problem, truths, lies } = shown;
  const choices = wanted || shown.choices;
  const isWaiting = shelf.isBusy || !!wanted;
  const add = async () => (await shelf.add(id, choices)) && onDone(true);
  const change = (/** @type {Partial<Choices>} */ part) =>
    load(hasAnswers, { ...choices, ...part });

  /** @param {number} n @param {Column} column */
  const meaningOf = (n, { number, meaning }) => (choices.meanings[n] || {})[number] || meaning;

  /** @param {number} n @param {Column} column @param {Meaning} meaning */
  function mean(n, column, meaning) {
    const rivals = ONE_OF.find((each) => each.includes(meaning)) || [];
    const changed = { ...choices.meanings[n] };
    for (const other of grids[n].columns)
      if (rivals.includes(meaningOf(n, other))) changed[other.number] = "unused";
    changed[column.number] = meaning;
    change({ meanings: { ...choices.meanings, [n]: changed } });
  }

  /** @param {number} n @param {boolean} isHeaded */
  const head = (n, isHeaded) =>
    change({
      headed: { ...choices.headed, [n]: isHeaded },
      meanings: { ...choices.meanings, [n]: {} },
    });

  const isAsking = grids.some(({ columns }) => columns.some(({ meaning }) => !meaning));
  const advice = isAsking
    ? t("Please say what the marked columns hold.")
    : t("Change what a column holds, or cancel and mend the file.");

  return html`<div role="status">
      <h3 dir="auto">${shown.name}</h3>
      ${!problem && html`<p class="soft">${t("{truths} TRUE, {lies} LIE", { truths, lies })}</p>`}
    </div>
    ${
      problem &&
      html`<p class="notice warn" role="alert">${t(problem.key, problem.params)} ${advice}</p>`
    }
    ${grids.map(
      ({ sheet, is_headed, columns }, n) =>
        html`${grids.length > 1 && sheet && html`<p class="eyebrow" dir="auto">${sheet}</p>`}
          <div class="deck-columns">
            ${columns.map(
              (column) =>
                html`<${ColumnBox}
                  key=${column.number}
                  column=${column}
                  meaning=${meaningOf(n, column)}
                  isOpen=${hasAnswers || column.meaning === "statement"}
                  choose=${(/** @type {Meaning} */ meaning) => mean(n, column, meaning)}
                />`,
            )}
          </div>
          ${
            is_headed !== null &&
            html`<${Switch} on=${is_headed} set=${(/** @type {boolean} */ on) => head(n, on)}>
              ${t("The first row names the columns")}
            <//>`
          }`,
    )}
    ${
      shown.encoding &&
      html`<${Menu}
        label=${t("Do these look right? {words}", { words: shown.accented.join(" · ") })}
        choices=${ENCODINGS}
        chosen=${choices.encoding || shown.encoding}
        choose=${(/** @type {string} */ encoding) => change({ encoding })}
      />`
    }
    ${hasAnswers && shown.cards.length > 0 && html`<${CardList} cards=${shown.cards} />`}
    ${shown.warnings.map(({ key, params }) => html`<p class="notice small">${t(key, params)}</p>`)}
    ${children}
    <div class="deck-tools">
      <${Button} onClick=${() => load(!hasAnswers, wanted)}>
        ${hasAnswers ? t("Hide the answers") : t("Show the answers")}
      <//>
      ${cancel}
      <${Button} look="primary" disabled=${isWaiting || !!problem} onClick=${add}>
        ${t("Add this deck")}
      <//>
    </div>`;
}

/**
 * @param {{
 *   column: Column,
 *   meaning: Meaning,
 *   isOpen: boolean,
 *   choose: (meaning: Meaning) => void,
 * }} props
 */
function ColumnBox({ column, meaning, isOpen, choose }) {
  // Every hidden cell is the same smudge, since the length of a word would give it away.
  const smudge = html`<li><span class="smudge" role="img" aria-label=${t("Hidden")} /></li>`;
  return html`<div class="deck-column ${meaning || "asked"}">
    <${Menu} label=${column.label} choices=${MEANINGS} chosen=${meaning} choose=${choose} />
    <ul class="small">
      ${column.cells.map((cell) =>
        isOpen && cell !== null ? html`<li dir="auto">${cell}</li>` : smudge,
      )}
    </ul>
  </div>`;
}

/**
 * @template {string} V
 * @param {{ label: string, choices: [V, string][], chosen: V, choose: (value: V) => void }} props
 */
function Menu({ label, choices, chosen, choose }) {
  return html`<label class="field">
    <span dir="auto">${label}</span>
    <select value=${chosen} onChange=${(/** @type {any} */ event) => choose(event.target.value)}>
      ${!chosen && html`<option value="" disabled>${t("What is this?")}</option>`}
      ${choices.map(([value, text]) => html`<option key=${value} value=${value}>${t(text)}</option>`)}
    </select>
  </label>`;
}
