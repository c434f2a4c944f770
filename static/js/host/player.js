// What the host can do for one player.
import { html, useLayoutEffect, useRef } from "../shared/html.js";
import { t } from "../shared/words.js";
import { request } from "../shell/app.js";
import { Characters } from "../shell/characters.js";
import { Confirm, NameForm, Switch } from "../shell/controls.js";
import { Button } from "../shell/parts.js";
import { gameOf, seatOf } from "../shell/room.js";
import { BotLevels } from "./players.js";

/** @import { Frame, Level, Player } from "../shared/types" */

/** Someone else plays their seat in the game that is on. @param {{ frame: Frame, player: Player }} props */
function HandOver({ frame, player: { id, name, bot } }) {
  const seat = seatOf(frame, id);
  if (!seat || frame.result) return null;
  const onlookers = frame.room.players.filter((each) => each.phone && !seatOf(frame, each.id));
  /** @param {Level | null} level */
  const standIn = (level) => request("stand_in", { player: id, level });
  return html`${
    !bot &&
    gameOf(frame).has_bots &&
    (seat.bot
      ? html`<${Button} onClick=${() => standIn(null)}
          >${t("Give {name} the seat back", { name })}<//
        >`
      : html`<${BotLevels} label=${t("Let a bot stand in")} choose=${standIn} />`)
  }
  ${onlookers.map(
    (onlooker) =>
      html`<${Confirm}
        key=${onlooker.id}
        look=""
        question=${t("{other} will take over from {name}, and see their cards.", { other: onlooker.name, name })}
        yes=${t("Yes, give the seat")}
        act=${() => request("give_seat", { player: id, to: onlooker.id })}
      >
        ${t("Give the seat to {name}", { name: onlooker.name })}
      <//>`,
  )}`;
}

/** @param {{ frame: Frame, player: Player, open: (sheet: string) => void }} props */
export function PlayerTools({ frame, player, open }) {
  const { id, name } = player;
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (heading.current) heading.current.focus();
  }, []);
  /** @param {string} field */
  const setter = (field) => (/** @type {string | boolean} */ value) =>
    request("profile", { player: id, [field]: value });

  return html`<div class="stack">
      <div class="person">
        <${Button}
          look="quiet icon-only"
          icon="back"
          aria-label=${t("All players")}
          onClick=${() => open("players")}
        />
        <h3 class="name" tabindex="-1" ref=${heading}>${name}</h3>
      </div>
      <${HandOver} frame=${frame} player=${player} />
      <${NameForm} label=${t("Name")} button=${t("Rename")} name=${name} submit=${setter("name")} />
      <div>
        <${Switch} on=${player.watching} set=${setter("watching")}
          >${t("Sits out the next game")}<//
        >
        ${
          !player.bot &&
          html`<${Switch} on=${player.young} set=${setter("young")}
            >${t("Young reader: easier cards")}<//
          >`
        }
        ${
          player.phone &&
          html`<${Switch}
            on=${frame.room.host === id}
            set=${(/** @type {boolean} */ on) => request("make_host", { player: on ? id : null })}
          >
            ${t("Their phone has the host's tools")}
          <//>`
        }
      </div>
      <${Confirm}
        question=${t("Remove {name} from the room?", { name })}
        yes=${t("Yes, remove")}
        act=${() => request("remove", { player: id })}
      >
        ${t("Remove")}
      <//>
    </div>
    <div class="stack"><${Characters} room=${frame.room} player=${player} /></div>`;
}
