// A phone that is in the room.
import { Button } from "../../shared/button.js";
import { html, useState } from "../../shared/html.js";
import { recall, remember } from "../../shared/storage.js";
import { t } from "../../shared/words.js";
import { request } from "../shell/app.js";
import { GameScreen, useGameAhead } from "../shell/game-screen.js";
import { Lazy, useSheet } from "../shell/parts.js";
import { gameOf, isPlaying, mySeat, playerOf } from "../shell/room.js";
import { Lobby } from "./lobby.js";
import { TopBar } from "./top-bar.js";

/** @import { Frame, Player } from "../../shared/types" */

/**
 * A line for someone who is not playing just now, with the way back in.
 * @param {{ frame: Frame, me: Player, open: (sheet: string) => void }} props
 */
function Sidelined({ frame, me, open }) {
  if (!isPlaying(frame)) return null;
  const seat = mySeat(frame);
  /** @type {(text: string, button: string, act: () => void) => any} */
  const strip = (text, button, act) =>
    html`<section class="strip spread small" aria-label=${t("Your seat")}>
      <p role="status">${text}</p>
      <${Button} look="primary small" onClick=${act}>${button}<//>
    </section>`;

  if (frame.room.paused && frame.me.host) {
    return strip(t("The game is paused."), t("Carry on"), () =>
      request("configure", { paused: false }),
    );
  }
  if (seat && seat.bot) {
    return strip(t("A bot is playing for you."), t("Take my seat back"), () =>
      request("stand_in", { player: me.id, level: null }),
    );
  }
  const mine = frame.seats.find(({ waiting, is_empty }) => is_empty && waiting.includes(me.id));
  if (mine) {
    return html`<p class="strip small" role="status">
      ${t("Ask the host to hand your seat back.")}
    </p>`;
  }
  if (!seat && gameOf(frame).has_teams) {
    return strip(t("Share a seat and play now."), t("Team up"), () => open("team"));
  }
  return null;
}

/** It goes by itself if the host opens this night again. */
function NightOver() {
  return html`<main class="screen door stack centred">
    <h1>${t("This night is over.")}</h1>
    <p role="status">${t("The host has moved on. Scan the code on the TV to join them.")}</p>
    <a class="button" href="/join">${t("Type the room code")}</a>
  </main>`;
}

/** Those who have asked to share this player's seat. @param {Frame} frame @param {Player} me */
function askersOf({ room, seats, result, me: { seat } }, me) {
  const mates = seat === null || result ? [me.id] : seats[seat].players;
  return room.players.filter(({ asks }) => asks !== null && mates.includes(asks));
}

/** @param {{ frame: Frame }} props */
export function Inside({ frame }) {
  const [hidden, setHidden] = useState(recall("hide-secrets", false));
  const [sheet, open] = useSheet(frame);
  useGameAhead(frame, "phone");
  const me = playerOf(frame.room, frame.me.player);
  if (!me) return null;
  if (frame.room.is_over) return html`<${NightOver} />`;

  const toggleHidden = () => {
    remember("hide-secrets", !hidden);
    setHidden(!hidden);
  };
  const around = { frame, me, open };
  const afterwards = html`<${Lazy} from="pages/night/afterwards" part="Afterwards" ...${around} />`;
  const askers = askersOf(frame, me);
  const isAsked = askers.length + (frame.room.claims || []).length > 0;
  return html`<div class="inside">
    <${TopBar} ...${around} hidden=${hidden} toggleHidden=${toggleHidden} />
    ${isAsked && html`<${Lazy} from="pages/shell/knocks" part="Knocks" frame=${frame} askers=${askers} />`}
    <${Sidelined} ...${around} />
    <main class="below-bar" key=${frame.game ? frame.match : "lobby"}>
      ${
        frame.game
          ? html`<${GameScreen} ...${{ frame, hidden, afterwards }} part="Phone" />`
          : html`<${Lobby} ...${around} />`
      }
    </main>
    ${sheet && html`<${Lazy} from="pages/phone/sheets" part="Sheets" ...${around} sheet=${sheet} />`}
  </div>`;
}
