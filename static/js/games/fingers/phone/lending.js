// Passing a phone to a guest who has none, and getting it back.
import { html } from "../../../shared/html.js";
import { t } from "../../../shared/words.js";
import { Onward, Portrait, Step } from "./parts.js";

/** @import { FingersTable } from "../types" */

/**
 * The seat that should have this phone now. Whoever holds it finishes first, then its owner.
 * @param {FingersTable} table
 * @param {number | null} holder
 */
export function whoNeedsPhone(table, holder) {
  const sharers = [table, ...table.lent];
  const holding = sharers.find(({ seat }) => seat === holder);
  if (holding && (holding.prompts.length || table.frame.room.paused)) return holder;
  const asked = sharers.find(({ prompts }) => prompts.length);
  if (asked) return asked.seat;
  // A guesser hangs on to it from one reading to the next.
  const { phase, guessers } = table.view;
  return holding && holder !== null && phase === "reading" && guessers.includes(holder)
    ? holder
    : table.seat;
}

/**
 * It shows no secret, since either guest may be looking.
 * @param {{ table: FingersTable, to: number, onTaken: () => void }} props
 */
export function HandOver({ table, to, onTaken }) {
  const { name } = table.seats[to];
  return html`<${Step}
    title=${
      to === table.seat
        ? t("Hand this back to {name}", { name })
        : t("Hand this to {name}", { name })
    }
    text=${t("The next screen is for their eyes only.")}
    buttons=${html`<${Onward} onTap=${onTaken}>${t("I am {name}", { name })}<//>`}
  >
    <${Portrait} seat=${table.seats[to]} />
  <//>`;
}
