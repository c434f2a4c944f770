/** @import { Desk, Form } from "./desk.js" */
/** @import { Entry } from "./told" */
import { IconButton } from "../../shared/button.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { occasion, question, sentence } from "./wording.js";

/**
 * The form that settles a hit of the Liar button.
 * @param {Entry} hit
 * @returns {Form}
 */
export const settling = ({ id, happening }) => ({
  leaf: "form",
  id,
  isSettling: true,
  answers: { type: "challenge", seat: "seat" in happening && happening.seat },
});

/**
 * One line of news, always the same height: a hit, or a question, or else the last entry.
 * @param {{ desk: Desk, hasMissed: boolean, isBusy: boolean }} props
 */
export function Ribbon({ desk, hasMissed, isBusy }) {
  const { table } = desk;
  const { latest, asked, open_hit: hit } = table.view;
  const last = latest[latest.length - 1];
  const first = hit && "seat" in hit.happening ? hit.happening.seat : null;

  if (table.frame.room.paused && !table.frame.me.host) {
    return html`<div class="box-ribbon paused-entries">
      <p role="status">${t("The game is paused. Your answers are kept until it goes on.")}</p>
    </div>`;
  }
  if (hit && first !== null && (hasMissed || !asked || asked.id < hit.id)) {
    const name = table.people[first].name;
    const wasSlower = hasMissed && first !== table.seat;
    return html`<div class="box-ribbon alarm">
      <button type="button" onClick=${() => desk.open(settling(hit))}>
        <b>${wasSlower ? t("{name} was quicker!", { name }) : sentence(hit.happening, table)}</b>
        <small>${t("Tap to settle it")}</small>
      </button>
      <${IconButton}
        icon="close"
        label=${t("Dismiss the hit")}
        onClick=${() => desk.remove(hit, true)}
      />
    </div>`;
  }
  if (asked && !isBusy && !hasMissed) {
    const hasGiven = Boolean(asked.note);
    return html`<div class="box-ribbon asking">
      <button type="button" onClick=${() => desk.open({ leaf: "note", entry: asked, hasGiven })}>
        <b>${hasGiven ? t("Which card did you get?") : question(asked)}</b>
        <small>${occasion(asked, table)}</small>
      </button>
      <${IconButton}
        icon="close"
        label=${t("Ignore the question")}
        onClick=${() => table.enter("note", { id: asked.id, ...asked.note })}
      />
    </div>`;
  }
  const news = last ? sentence(last.happening, table) : t("Somebody lying? Hit the red button.");
  return html`<div class="box-ribbon">
    <p>${hasMissed ? t("That hit arrived too late to count.") : news}</p>
  </div>`;
}
