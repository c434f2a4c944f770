/** @import { Show } from "./types" */
import { html } from "../../../shared/html.js";
import { listOf, t, words } from "../../../shared/words.js";
import { spokenName } from "../names.js";
import { Portrait } from "./portrait.js";

const LONGEST_ROLL_CALL = 40;

const HEADLINES = {
  roll: words("{name}, your turn. Roll the die!"),
  walk: words("{name} is choosing where to go"),
  suggest: words("{name} is making a suggestion in {room}"),
  show: words("{other} must show {name} a card"),
  claim: words("Listen! {name} is about to claim an action"),
  liar: words("Is {name} lying?"),
  forfeit: words("{name} was caught, and must give up a card"),
  pick: words("{name} is picking from {other}’s cards"),
  move: words("{name} may move to any room"),
  peek: words("{name} is choosing whose cards to peek at"),
  pass: words("Everyone passes a card to the left"),
  over: words("The envelope, please"),
};

/**
 * Whose move it is, and who is awaited.
 * @param {Show} show
 */
export function Banner(show) {
  const { view, cast, table } = show;
  const { phase, active } = view;
  const other = "shower" in phase ? phase.shower : "holder" in phase ? phase.holder : active;
  const headline = t(HEADLINES[phase.type], {
    name: cast.seatName(active),
    other: cast.seatName(other),
    room: spokenName(view.tokens[view.characters[active]], view.options),
  });
  const awaited = table.seats.filter((seat) => seat.awaited);
  const away = awaited.filter((seat) => seat.away && !seat.bot);
  const isShared = phase.type === "liar" || phase.type === "pass";
  const waiting = away.length
    ? t("Waiting for {names} to come back", { names: rollCall(away) })
    : isShared && t("Waiting for {names}", { names: rollCall(awaited) });
  return html`<header class="mystery-banner ${away.length ? "held-up" : ""}">
    <${Portrait} ...${show} seat=${phase.type === "show" ? other : active} />
    <div key=${headline} class="rise">
      <h1 class=${waiting ? "name" : ""}>${headline}</h1>
      ${waiting && html`<p class="name">${waiting}</p>`}
    </div>
  </header>`;
}

/**
 * Names if they fit on the line, or else a count. Their seats are lit either way.
 * @param {Show["table"]["seats"]} seats
 */
function rollCall(seats) {
  const names = listOf(seats.map((seat) => seat.name));
  const count = seats.reduce((sum, seat) => sum + seat.players.length, 0);
  return names.length > LONGEST_ROLL_CALL ? t("{count} players", { count }) : names;
}
