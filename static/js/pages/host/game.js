// Choosing the next game, and steering the one in play.
import { Button, Tile } from "../../shared/button.js";
import { Choice } from "../../shared/controls.js";
import { html, useRef, useState } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { request } from "../shell/app.js";
import { EndGame } from "../shell/end-game.js";
import { Cover } from "../shell/parts.js";
import { gameCalled, gameOf } from "../shell/room.js";
import { SetupForm } from "../shell/setup-form.js";
import { Birthday } from "./birthday.js";
import { Freshness } from "./outlook.js";

/** @import { Forecast, Frame, Room } from "../../shared/types" */

/** @param {{ room: Room }} props */
function Chooser({ room }) {
  const { offers } = /** @type {Forecast} */ (room.forecast);
  return html`<div class="tiles game-chooser" role="group" aria-label=${t("Choose a game")}>
    ${offers.map(({ game: id, minutes, suits }) => {
      const { title, fewest, most } = gameCalled(id);
      return html`<${Tile}
        chosen=${id === room.game}
        onClick=${() => request("configure", { game: id })}
      >
        <span class="captioned">
          <${Cover} game=${id} />
          <span>${t(title)}</span>
          <span class="soft small">
            ${t("{fewest} to {most} seats", { fewest, most })}
            ${minutes !== null && ` · ${t("{minutes} min", { minutes })}`}
            ${suits && html` · <strong>${t("Suits you")}</strong>`}
          </span>
        </span>
      <//>`;
    })}
  </div>`;
}

/** The game's own options. What is typed shows at once, without waiting for the laptop. @param {{ frame: Frame }} props */
function Options({ frame }) {
  const { room } = frame;
  const [unsent, setUnsent] = useState(/** @type {object | null} */ (null));
  const latest = useRef(unsent);
  /** @param {object} options */
  const setOptions = async (options) => {
    latest.current = options;
    setUnsent(options);
    await request("configure", { options });
    if (latest.current === options) setUnsent(null);
  };
  return html`<${SetupForm}
    room=${{ ...room, options: unsent || room.options }}
    setOptions=${setOptions}
    more=${paceOf(frame)}
  >
    <${Freshness} frame=${frame} />
  <//>`;
}

/** Null beside a real box, which has no bots, and whose turns are not the laptop's to time. @param {Frame} frame */
function paceOf(frame) {
  const { room } = frame;
  if (!gameOf(frame).has_bots) return null;
  return html`<${Choice}
      label=${t("Turn timer")}
      choices=${[0, 30, 60, 120].map((seconds) => [seconds, seconds ? t("{seconds} s", { seconds }) : t("Off")])}
      chosen=${room.turn_seconds}
      choose=${(/** @type {number} */ turn_seconds) => request("configure", { turn_seconds })}
    />
    <${Choice}
      label=${t("Bot speed")}
      choices=${[
        [2, t("Slow")],
        [1, t("Steady")],
        [0.4, t("Quick")],
      ]}
      chosen=${room.bot_pace}
      choose=${(/** @type {number} */ bot_pace) => request("configure", { bot_pace })}
    />`;
}

/** @param {{ frame: Frame, open: (sheet: string) => void }} props */
export function GameTab({ frame, open }) {
  const { room, game, result } = frame;
  if (!game) {
    return html`<div class="stack"><${Chooser} room=${room} /></div>
      <${Birthday} room=${room} />
      <div class="stack game-options">
        <${Options} key=${room.game} frame=${frame} />
      </div>
      <${Button} look="primary done" onClick=${() => open("")}>${t("Done")}<//>`;
  }
  const togglePause = () => {
    request("configure", { paused: !room.paused });
    open("");
  };
  const end = () => request("end_game");
  return html`<div class="stack">
      ${
        !result &&
        html`<${Button}
          look="primary"
          icon=${room.paused ? "play" : "pause"}
          onClick=${togglePause}
        >
          ${room.paused ? t("Carry on") : t("Pause")}
        <//>`
      }
      <${Button} icon="clock" onClick=${() => open("evening")}>${t("The evening")}<//>
      <${Button} icon="trophy" onClick=${() => open("scoreboard")}>${t("Scoreboard")}<//>
      ${
        result
          ? html`<${Button} onClick=${end}>${t("Back to the lobby")}<//>`
          : html`<${EndGame} />`
      }
    </div>
    <div class="stack">${paceOf(frame)}</div>`;
}
