import { Avatar } from "../../shared/art/avatar.js";
import { Button } from "../../shared/button.js";
import { Confirm } from "../../shared/controls.js";
import { html } from "../../shared/html.js";
import { t, tn } from "../../shared/words.js";
import { request } from "../shell/app.js";
import { Billing, Cover, Lazy } from "../shell/parts.js";
import { gameCalled, gameOf, playerOf } from "../shell/room.js";
import { startGame } from "../shell/starting.js";

/** @import { Frame, Player } from "../../shared/types" */

/** The only phone in the room may start these without the host. @param {{ frame: Frame }} props */
const WithTheBox = ({ frame: { room, me } }) =>
  html`<div class="stack">
    <p class="soft small centred">
      ${t("Playing with the real box, and yours is the only phone?")}
    </p>
    ${me.may_start.map(
      (id) =>
        html`<${Confirm}
          look="quiet"
          question=${t("This is for playing with the real box, when yours is the only phone.")}
          yes=${t("Start")}
          act=${() => startGame(room, id)}
        >
          ${t("Start {game}", { game: t(gameCalled(id).title) })}
        <//>`,
    )}
  </div>`;

/** @param {{ frame: Frame, me: Player, open: (sheet: string) => void }} props */
export function Lobby({ frame, me, open }) {
  const { room } = frame;
  if (room.intro !== null)
    return html`<${Lazy} from="pages/shell/intro" part="Intro" frame=${frame} />`;
  const stage = room.evening && room.evening.stage;
  if (stage)
    return html`<${Lazy}
      key=${stage}
      from="pages/night/${stage}"
      part="Stage"
      ...${{ frame, open }}
    />`;
  const game = gameOf(frame);
  const mate = game.has_teams && playerOf(room, me.team);
  let status = t("Watch the TV. The host will start the game.");
  if (me.watching && game.has_guesses)
    status = t("You will watch the next game, and can guess along.");
  else if (me.watching) status = t("You will watch the next game.");
  else if (mate) status = t("You are in {name}'s team.", { name: mate.name });
  else if (frame.me.host) status = t("You are the host. Start when everyone is here.");

  return html`<div class="screen stack waiting-room">
    <div class="stack centred rise">
      <div class="portrait"><${Avatar} character=${me.character} name=${me.name} /></div>
      <h1>${t("You're in!")}</h1>
      <p class="soft">${status}</p>
      <div class="wrap centred">
        <${Button} icon="camera" onClick=${() => open("face")}>${t("Your photo")}<//>
        <${Button} icon="pencil" onClick=${() => open("profile")}>${t("Change character")}<//>
        ${
          game.has_teams &&
          room.players.length > 2 &&
          html`<${Button} icon="people" onClick=${() => open("team")}>${t("Team up")}<//>`
        }
        ${
          me.watching &&
          html`<${Button} onClick=${() => request("profile", { watching: false })}>
            ${t("Deal me in")}
          <//>`
        }
      </div>
      <${Lazy} from="pages/regulars/hello" part="Hello" me=${me} />
      ${room.appeal && html`<${Lazy} from="cards/appeal" part="OnPhone" frame=${frame} appeal=${room.appeal} />`}
    </div>
    <section class="panel next-game">
      <${Cover} game=${game.id} />
      <div>
        <p class="eyebrow">${t("Next game")}</p>
        <h2>${t(game.title)}</h2>
      </div>
      <${Billing} room=${room}><p class="soft small">${t(game.pitch)}</p><//>
    </section>
    <h2 class="eyebrow ornament">${tn("{count} guest", "{count} guests", room.players.length)}</h2>
    <ul class="company">
      ${room.players.map(
        (player) =>
          html`<li key=${player.id} class="rise">
            <${Avatar} character=${player.character} name=${player.name} size="2rem" />
            <span class="name">${player.name}</span>
          </li>`,
      )}
    </ul>
    ${!frame.me.host && frame.me.may_start.length > 0 && html`<${WithTheBox} frame=${frame} />`}
    ${frame.me.host && html`<${Lazy} from="pages/host/start" part="StartBar" frame=${frame} open=${open} />`}
  </div>`;
}
