// The host's next step, at the foot of the lobby.
import { html, useState } from "../shared/html.js";
import { t, tn } from "../shared/words.js";
import { request } from "../shell/app.js";
import { Button } from "../shell/parts.js";
import { gameOf } from "../shell/room.js";

/** @import { Frame, GameInfo, Room } from "../shared/types" */

export const styles = ["js/host/host.css"];

/**
 * A forecast, to save a refusal after the introduction. The server has the last word.
 * @param {Room} room
 * @param {GameInfo} game
 * @returns {{ seats: number, reason: string }} no reason when the game can start
 */
function forecast(room, { fewest, most, has_teams, has_bots, lends_phones }) {
  const playing = room.players.filter(({ watching, bot }) => !watching && (has_bots || !bot));
  const borrowers = playing.filter(({ phone, bot }) => !phone && !bot);
  const phones = playing.filter(({ phone }) => phone).length;
  const seats = playing.filter(
    (each) => !has_teams || !(each.team || borrowers.includes(each)),
  ).length;
  let reason = "";
  if (borrowers.length && has_teams && !phones) {
    reason = t("A guest with no phone needs somebody with one to team up with.");
  } else if (borrowers.length && lends_phones && phones < 2) {
    reason = t("A guest with no phone needs two phones in the game to borrow.");
  } else if (seats < fewest) {
    reason = tn(
      "This game needs {count} more player.",
      "This game needs {count} more players.",
      fewest - seats,
    );
    if (!has_bots && room.players.some(({ bot }) => bot)) reason += ` ${t("Bots cannot play it.")}`;
  } else if (seats > most) {
    reason = has_teams
      ? t("This game has {most} seats. Team up on your phones, or sit someone out.", { most })
      : t("This game has {most} seats. Somebody must sit out.", { most });
  }
  return { seats, reason };
}

/** @param {{ frame: Frame, open: (sheet: string) => void }} props */
export function StartBar({ frame, open }) {
  const { room } = frame;
  const game = gameOf(frame);
  const [isBusy, setBusy] = useState(false);
  const { seats, reason } = forecast(room, game);
  const start = async () => {
    setBusy(true);
    if (room.played.includes(game.id))
      await request("start", { game: game.id, options: room.options });
    else await request("configure", { intro: 0 });
    setBusy(false);
  };
  const isPhone = frame.me.player !== null;
  return html`<div class="start-bar">
    <p role="status">${reason}</p>
    ${isPhone && html`<${Button} icon="cards" onClick=${() => open("game")}>${t("Change game")}<//>`}
    <${Button} icon="people" onClick=${() => open("players")}>${t("Players")}<//>
    ${
      !isPhone &&
      game.has_bots &&
      seats < game.most &&
      html`<${Button} icon="bot" onClick=${() => request("add_bot", { level: "easy" })}
        >${t("Add a bot")}<//
      >`
    }
    <${Button}
      look="primary start"
      icon="play"
      disabled=${isBusy || Boolean(reason)}
      onClick=${start}
    >
      ${t("Start")}
    <//>
  </div>`;
}
