// While the cards are read: a reader's card, the guesser's FINGER, and an onlooker's guess.
import { Finger } from "../../../art/finger.js";
import { Icon } from "../../../art/icon.js";
import { Guess } from "../../../shared/guesses.js";
import { Hint } from "../../../shared/hint.js";
import { html } from "../../../shared/html.js";
import { t } from "../../../shared/words.js";
import { Seconds } from "../parts.js";
import { pileName, verdict } from "../sentences.js";
import { useHold } from "./hold.js";
import { Onward, Portrait, sidelined, singleTap, Step } from "./parts.js";

/** @import { Turn } from "../types" */

/** @param {Turn} turn */
export function Reading(turn) {
  const { view, seat } = turn;
  if (seat !== null && view.guessers.includes(seat)) return html`<${Guesser} ...${turn} />`;
  const isDone = view.reader !== seat && view.cards.some((card) => card.reader === seat);
  return html`<${view.mine && !isDone ? Reader : Listener} ...${turn} />`;
}

/** The guesser may be next to this screen, so TRUE and LIE look alike. @param {Turn} turn */
function Reader({ table, view, seat, prompt, borrower = "" }) {
  const { isHeld, handlers } = useHold();
  if (!view.mine) return null;
  const isMyTurn = view.reader === seat;
  const hasRead = isMyTurn && view.phase === "judging";

  let title = t("Your card. Wait for your turn");
  if (isMyTurn) title = hasRead ? t("Keep a straight face") : t("Read this out loud");
  // Up in the title, where the thumb that holds the button cannot cover it.
  const answer = view.mine.is_lie ? t("It is a LIE") : t("It is TRUE");
  let label = t("{name} is reading", { name: table.seats[view.reader].name });
  if (isMyTurn) label = hasRead ? t("Waiting for the verdict") : t("I have read it out");

  return html`<${Step}
    title=${isHeld ? answer : title}
    buttons=${html`<button type="button" class="button wide fingers-hold" ...${handlers}>
        <${Icon} name=${isHeld ? "eye" : "eye-off"} />
        <span>${t("Hold: is it true?")}</span>
      </button>
      <${Onward} disabled=${!prompt} onTap=${() => prompt && table.act(prompt)}>${label}<//>`}
  >
    <p class="visually-hidden" role="status">${isHeld && answer}</p>
    <p class="panel paper fingers-statement" dir="auto">
      ${table.hidden && !isHeld ? t("Hold the button to see your card.") : view.mine.statement}
    </p>
    ${
      prompt &&
      html`<${Hint} name="fingers/read/${borrower}">
        ${t("Say it to their face, then tap the gold button. Never say if it is true.")}
      <//>`
    }
  <//>`;
}

/**
 * The FINGER keeps its place all round, and wakes when a card has been read. The card comes last:
 * it has just been heard, so if anything must scroll behind the buttons, it can.
 * @param {Turn} turn
 */
function Guesser({ table, view, seat, prompt, borrower = "" }) {
  const reader = table.seats[view.reader];
  const isRead = view.phase === "judging";
  const hasJudged = seat !== null && view.done.includes(seat);
  /** @param {string} said */
  const give = (said) => singleTap(() => prompt && table.act(prompt, { verdict: said }));

  let title = t("Listen to {name}", { name: reader.name });
  if (isRead) {
    title = hasJudged ? t("Your verdict is in") : t("Is {name} lying?", { name: reader.name });
  }
  return html`<${Step}
    title=${title}
    text=${!isRead && t("Watch their face. Once they finish, make your call.")}
    buttons=${html`<div class="fingers-call">
      <button
        type="button"
        class="big-red fingers-point"
        aria-label=${t("Liar! Point the FINGER")}
        disabled=${!prompt}
        onClick=${give("finger")}
      >
        <${Finger} />${t("Liar!")}
      </button>
      <button type="button" class="button wide" disabled=${!prompt} onClick=${give("trust")}>
        ${t("I believe it")}
      </button>
    </div>`}
  >
    <${Seconds} countdown=${table.countdown} />
    ${
      prompt &&
      html`<${Hint} name="fingers/judge/${borrower}">
        ${t("Point at a LIE and you win a FINGER. Point at a TRUE card and you lose one. There is no taking it back.")}
      <//>`
    }
    ${isRead ? html`<${Heard} view=${view} />` : html`<${Portrait} seat=${reader} />`}
  <//>`;
}

/** The card that has just been read. @param {Pick<Turn, "view">} props */
const Heard = ({ view: { cards } }) =>
  html`<p class="panel paper fingers-statement heard" dir="auto">
    ${cards[cards.length - 1].statement}
  </p>`;

/** @param {Turn} turn */
function Listener(turn) {
  const { table, view } = turn;
  const reader = table.seats[view.reader];
  const heard = view.cards[view.cards.length - 1];
  if (view.phase === "judging") {
    return html`<${Step}
      title=${t("Is {name} lying?", { name: reader.name })}
      text=${sidelined(turn)}
    >
      <${Heard} view=${view} />
      <${GuessAlong} ...${turn} />
    <//>`;
  }
  return html`<${Step}
    title=${t("Listen to {name}", { name: reader.name })}
    text=${sidelined(turn) || (heard && verdict(table.seats, heard))}
  >
    <${Portrait} seat=${reader} />
    <${GuessAlong} ...${turn} />
  <//>`;
}

/** @param {Turn} turn */
export function GuessAlong({ table, view }) {
  const [guess] = table.guesses;
  if (!guess) return null;
  const { name } = table.seats[view.cards[view.cards.length - 1].reader];
  return html`<${Guess}
    table=${table}
    prompt=${guess}
    question=${t("Guess along: what did {name} read?", { name })}
    labels=${{ true: pileName(false), lie: pileName(true) }}
  />`;
}
