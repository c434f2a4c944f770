// Who sits where, and how many cards each was dealt.
/** @import { Desk } from "./desk.js" */
/** @import { Seating } from "./told" */
import { Avatar } from "../../shared/art/avatar.js";
import { Button, IconButton } from "../../shared/button.js";
import { html, useState } from "../../shared/html.js";
import { recall, remember, useDraft } from "../../shared/storage.js";
import { t } from "../../shared/words.js";
import { Leaf, Stepper } from "../boxes/parts.js";
import { CARDS_TO_DEAL, LONGEST_NAME, MOST_SEATS } from "./constants.js";
import { peopleAt } from "./table.js";

/**
 * The hands of a deal that starts with the first in the order.
 * @param {string[]} others
 * @param {number[]} order
 * @returns {Seating}
 */
function dealtOut(others, order) {
  const seats = order.length;
  const dealt = order.map((_, seat) =>
    Math.ceil((CARDS_TO_DEAL[seats] - order.indexOf(seat)) / seats),
  );
  return { others, order, dealt };
}

/** @param {{ desk: Desk }} props */
export function SeatingLeaf({ desk }) {
  const { table } = desk;
  const saved = table.view.seating;
  const isAlone = saved.order.length < 2;
  // Playing again, the only phone need not type the same names.
  const lastTable = `table/${table.frame.room.code}`;
  const { others: before, order: round } = recall(lastTable, saved);
  const first = isAlone && round.length === before.length + 1 ? dealtOut(before, round) : saved;
  const [seating, setSeating] = useDraft(`${table.id}/${JSON.stringify(saved)}`, first);
  const [typed, setTyped] = useState("");
  const { others, order, dealt } = seating;
  const people = peopleAt(table, others);
  const total = CARDS_TO_DEAL[order.length];
  const counted = dealt.reduce((sum, size) => sum + size, 0);

  const name = typed.trim();
  const letters = Array.from(name).length;
  const isTooLong = letters > LONGEST_NAME;
  const withTyped = name ? dealtOut([...others, name], [...order, order.length]) : seating;

  /** @param {Event} event */
  const add = async (event) => {
    event.preventDefault();
    // Only the laptop can say whether a name is free.
    if (!name || !(await table.enter("seating", { ...withTyped, is_trial: true })).ok) return;
    setSeating(withTyped);
    setTyped((since) => (since === typed ? "" : since));
  };
  const removeLast = () => {
    const rest = order.filter((seat) => seat < order.length - 1);
    setSeating(dealtOut(others.slice(0, -1), rest));
  };
  /** @param {number} at */
  const moveUp = (at) => {
    const moved = [...order.slice(0, at - 1), order[at], order[at - 1], ...order.slice(at + 1)];
    setSeating({ ...seating, order: moved });
  };
  /** @param {number} seat */
  const resize = (seat) => (/** @type {number} */ size) =>
    setSeating({ ...seating, dealt: dealt.map((each, other) => (other === seat ? size : each)) });
  const close = () => {
    setSeating(first);
    desk.close();
  };
  const save = async () => {
    if (!(await table.enter("seating", withTyped)).ok) return;
    remember(lastTable, withTyped);
    close();
  };

  const foot = html`<${Button}
    look="primary"
    disabled=${counted !== total || withTyped.order.length < 2 || isTooLong}
    onClick=${save}
    >${counted === total ? t("Done") : t("{counted} cards, but {total} were dealt", { counted, total })}<//
  >`;
  return html`<${Leaf}
    title=${isAlone ? t("Who else is at the table?") : t("Seats and hand sizes")}
    onBack=${!isAlone && close}
    foot=${foot}
  >
    <p class="small soft">
      ${t("Each player sits on the left of the one above. The numbers are cards dealt.")}
    </p>
    <ol class="box-list box-seats">
      ${order.map((seat, at) => {
        const person = people[seat];
        return html`<li class="box-row" key=${seat}>
          <${IconButton}
            icon="up"
            label=${t("Move {name} up", { name: person.name })}
            disabled=${!at}
            onClick=${() => moveUp(at)}
          />
          <${Avatar} ...${person} />
          <b class="box-words name">${person.name}</b>
          <${Stepper}
            label=${t("Cards dealt to {name}", { name: person.name })}
            value=${dealt[seat]}
            most=${total}
            onChange=${resize(seat)}
          />
        </li>`;
      })}
    </ol>
    ${
      order.length < MOST_SEATS &&
      html`<form class="spread box-add" onSubmit=${add}>
        <label class="field">
          <span>${t("Add a player who has no phone")}</span>
          <input
            aria-describedby="name-length"
            aria-invalid=${String(isTooLong)}
            autocomplete="off"
            value=${typed}
            onInput=${(/** @type {{ target: HTMLInputElement }} */ { target }) => setTyped(target.value)}
          />
        </label>
        <${Button} type="submit" disabled=${isTooLong}>${t("Add")}<//>
        <p id="name-length" class="small ${isTooLong ? "notice warn" : "soft"}">
          ${t("{count} of {most} letters", { count: letters, most: LONGEST_NAME })}
        </p>
      </form>`
    }
    ${
      others.length > 0 &&
      html`<${Button} look="quiet" onClick=${removeLast}
        >${t("Remove {name}", { name: others[others.length - 1] })}<//
      >`
    }
  <//>`;
}
