// "About us": typing one truth and one lie.
import { html } from "../../../shared/html.js";
import { useDraft } from "../../../shared/storage.js";
import { t } from "../../../shared/words.js";
import { Covered, Step, Waiting } from "./parts.js";

/** @import { Turn } from "../types" */

const BLANK = { truth: "", lie: "" };

/** @param {Turn} turn */
export function Writing(turn) {
  const { table, view, seat, prompt, borrower } = turn;
  const [draft, keep] = useDraft(`${table.id}/about/${seat}`, BLANK);
  if (!prompt) {
    const isDone = seat !== null && view.done.includes(seat);
    return html`<${Step} title=${isDone ? t("You are ready") : t("The table is writing")}>
      <${Waiting} ...${turn} />
    <//>`;
  }
  if (table.hidden) return html`<${Covered} />`;

  /** @param {Event} event */
  const send = async (event) => {
    event.preventDefault();
    if ((await table.enter("write", draft, borrower)).ok) keep(BLANK);
  };
  /** @param {"truth" | "lie"} name @param {string} label @param {string} example */
  const field = (name, label, example) =>
    html`<label class="field">
      <span>${label}</span>
      <textarea
        rows="3"
        dir="auto"
        autocomplete="off"
        maxlength=${view.most}
        placeholder=${example}
        value=${draft[name]}
        onInput=${(/** @type {any} */ event) => keep({ ...draft, [name]: event.target.value })}
      />
    </label>`;
  return html`<${Step}
    title=${t("One truth and one lie")}
    text=${t("Make them both about you. You will read one out, and the table will guess which.")}
  >
    <form class="stack fingers-form" onSubmit=${send}>
      ${field("truth", t("Something true"), t("I once slept in a lighthouse."))}
      ${field("lie", t("A lie"), t("I have never eaten a banana."))}
      <button class="button primary wide" disabled=${!draft.truth.trim() || !draft.lie.trim()}>
        ${t("Put them in the hat")}
      </button>
      <button type="button" class="button quiet wide" onClick=${() => table.act(prompt)}>
        ${t("I will only guess")}
      </button>
    </form>
  <//>`;
}
