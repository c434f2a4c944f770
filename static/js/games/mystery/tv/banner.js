/** @import { Show } from "./theatre.js" */
import { html } from "../../../shared/html.js";
import { t, words } from "../../../shared/words.js";
import { hereOf, moverOf } from "../standing.js";
import { IS_LYING } from "../story.js";
import { Portrait } from "../portrait.js";

const LONGEST_ROLL_CALL = 40;
const LONG_HEADLINE = 44;

const HEADLINES = {
  roll: [words("{name}, your turn. Roll the die!"), words("{names}, your turn. Roll the die!")],
  walk: [words("{name} is choosing where to go"), words("{names} are choosing where to go")],
  suggest: [
    words("{name} is making a suggestion in {room}"),
    words("{names} are making a suggestion in {room}"),
  ],
  show: [words("{name} must show {other} a card"), words("{names} must show {other} a card")],
  claim: [
    words("Listen! {name} is about to claim an action"),
    words("Listen! {names} are about to claim an action"),
  ],
  forfeit: [
    words("{name} was caught, and must give up a card"),
    words("{names} were caught, and must give up a card"),
  ],
  pick: [
    words("{name} is picking from {other}’s cards"),
    words("{names} are picking from {other}’s cards"),
  ],
  move: [words("{name} may move to any room"), words("{names} may move to any room")],
  peek: [
    words("{name} is choosing whose cards to peek at"),
    words("{names} are choosing whose cards to peek at"),
  ],
  liar: IS_LYING,
};

/**
 * Whose move it is, and who is awaited.
 * @param {Show} show
 */
export function Banner(show) {
  const { view, cast, table } = show;
  const { phase } = view;
  const headline = headlineOf(show);
  const awaited = [...table.seats.keys()].filter((seat) => table.seats[seat].awaited);
  const away = awaited.filter((seat) => table.seats[seat].away && !table.seats[seat].bot);
  const isShared = phase.type === "liar" || phase.type === "pass";
  const waiting = away.length
    ? t("Waiting for {names} to come back", { names: rollCall(away, cast) })
    : isShared && t("Waiting for {names}", { names: rollCall(awaited, cast) });
  return html`<header class="mystery-banner ${away.length ? "held-up" : ""}">
    <${Portrait} ...${show} seat=${moverOf(view)} />
    <div key=${headline} class="rise">
      <h1 class="${waiting ? "name" : ""} ${headline.length > LONG_HEADLINE ? "long" : ""}">
        ${headline}
      </h1>
      ${waiting && html`<p class="name">${waiting}</p>`}
    </div>
  </header>`;
}

/** @param {Show} show */
function headlineOf({ view, deck, cast }) {
  const { phase, active } = view;
  if (phase.type === "pass") return t("Everyone passes a card to the left");
  if (phase.type === "over") return t("The envelope, please");
  return cast.say(moverOf(view), HEADLINES[phase.type], {
    other: cast.seatName(phase.type === "pick" ? phase.holder : active),
    room: deck.spoken(hereOf(view)),
  });
}

/**
 * Names if they fit on the line, or else a count. Their seats are lit either way.
 * @param {number[]} seats
 * @param {Show["cast"]} cast
 */
function rollCall(seats, { seatNames, heads }) {
  const names = seatNames(seats);
  return names.length > LONGEST_ROLL_CALL ? t("{count} players", { count: heads(seats) }) : names;
}
