import { Avatar } from "../../shared/art/avatar.js";
import { Logo } from "../../shared/art/logo.js";
import { play } from "../../shared/art/sound.js";
import { Button } from "../../shared/button.js";
import { html, useEffect, useRef } from "../../shared/html.js";
import { useLasting } from "../../shared/lasting.js";
import { recall } from "../../shared/storage.js";
import { announce } from "../../shared/story.js";
import { language, t, tn } from "../../shared/words.js";
import { Crown, titleOf, useGreetings } from "../regulars/welcome.js";
import { request } from "../shell/app.js";
import { Billing, Cover, Lazy } from "../shell/parts.js";
import { gameOf } from "../shell/room.js";
import { standingOf } from "../shell/standing.js";
import { Invitation } from "./invitation.js";
import { SoundOn } from "./sound-on.js";

/** @import { Frame, Player } from "../../shared/types" */
/** @typedef {{ frame: Frame, open: (sheet: string) => void }} Around */

const HELP_AFTER_MS = 45000;
const PER_ROW = 4;

/** @param {Player[]} players */
function useWelcome(players) {
  const ids = players.map(({ id }) => id);
  const known = useRef(ids);
  useEffect(() => {
    const arrived = players.filter(({ id }) => !known.current.includes(id));
    known.current = ids;
    arrived.forEach(({ name }) => announce(t("{name} has arrived.", { name })));
    if (arrived.length) play("join");
  }, [ids.join()]);
}

/** @param {Around & { appeal: any }} props */
function NextGame({ frame, open, appeal }) {
  const { id, title, pitch } = gameOf(frame);
  return html`<section class="panel next-game">
    <${Cover} game=${id} />
    <div>
      <h2>${t(title)}</h2>
      <${Billing} room=${frame.room}>${appeal || html`<p class="soft">${t(pitch)}</p>`}<//>
    </div>
    <div class="row">
      ${frame.me.host && html`<${Button} onClick=${() => open("game")}>${t("Change game")}<//>`}
      ${
        frame.room.started.length > 0 &&
        html`<${Button} icon="trophy" onClick=${() => open("scoreboard")}>${t("Scoreboard")}<//>`
      }
      <${SoundOn} isBrief=${frame.me.host && frame.room.started.length > 0} />
    </div>
    <${Button}
      look="quiet icon-only lobby-menu"
      icon="menu"
      aria-label=${t("Menu")}
      onClick=${() => open("menu")}
    />
  </section>`;
}

/** @param {Around & { player: Player, greeting?: import("../regulars/told").Greeting }} props */
function Guest({ frame, open, player, greeting }) {
  const { id, name, character, points } = player;
  const score = points > 0 && tn("{count} point", "{count} points", points);
  const inside = html`<${Avatar} character=${character} name=${name} />
    <${Crown} greeting=${greeting} />
    <span class="name ${name.length > 11 ? "long" : ""}">${name}</span>
    <span class="name soft standing"
      >${standingOf(frame, player) || score || titleOf(greeting)}</span
    >`;
  const look = `guest ${(player.phone && player.away) || player.watching ? "away" : ""}`;
  return html`<li>
    ${
      frame.me.host && frame.room.players.length <= 3 * PER_ROW
        ? html`<button type="button" onClick=${() => open(`players/${id}`)}>
            <span class=${look}>${inside}</span>
          </button>`
        : html`<div class=${look}>${inside}</div>`
    }
  </li>`;
}

/**
 * How large the portraits can be, with the onlookers' names below them.
 * @param {number} seated
 * @param {number} onlookers
 */
function fitOf(seated, onlookers) {
  if (seated > 3 * PER_ROW) return "crowd";
  if (seated <= PER_ROW) return "in-one-row";
  if (seated <= 2 * PER_ROW) return onlookers > PER_ROW ? "tight" : "in-two-rows";
  return onlookers ? "tight" : "in-three-rows";
}

/** @param {Around} props */
export function Lobby({ frame, open }) {
  const { room, me } = frame;
  const isCrowd = room.players.length > 3 * PER_ROW;
  const seated = room.players.filter((player) => isCrowd || !player.watching);
  const onlookers = room.players.filter((player) => !seated.includes(player));
  const isEmpty = !room.players.some((player) => player.phone);
  const needsHelp = useLasting(me.host && isEmpty, HELP_AFTER_MS) && room.players.length <= PER_ROW;
  useWelcome(room.players);
  const greetingOf = useGreetings(room.players);
  useEffect(() => {
    const ofCards = language() === "es" ? "es" : "en";
    if (me.host && room.language !== ofCards) request("configure", { language: ofCards });
  }, [language()]);

  const hasWiFi = me.host && !room.code_hidden && Boolean(recall("wi-fi", { name: "" }).name);
  const hasLogo = !hasWiFi && !room.appeal;
  const fit = needsHelp ? "tight" : fitOf(seated.length, onlookers.length);
  const chairs = needsHelp ? 0 : Math.max(0, gameOf(frame).fewest - seated.length);

  const appeal = (/** @type {string} */ part) =>
    room.appeal &&
    html`<${Lazy} from="cards/appeal" ...${{ part, frame }} appeal=${room.appeal} />`;

  return html`<div class="tv-lobby ${hasLogo ? "" : "logoless"}">
    <div class="way-in">
      <h1 class=${hasLogo ? "" : "visually-hidden"}><${Logo} /></h1>
      ${!hasWiFi && appeal("OnTv")}
      ${hasWiFi && html`<${Lazy} from="pages/host/wi-fi" part="WiFiCode" />`}
      <${Invitation} room=${room} />
    </div>
    <div class="drawing-room">
      <${NextGame} frame=${frame} open=${open} appeal=${hasWiFi && appeal("InBrief")} />
      <div class="company">
        <ul class="guests ${fit}" aria-label=${t("Players")}>
          ${seated.map((player) => html`<${Guest} key=${player.id} ...${{ frame, open, player }} greeting=${greetingOf(player.id)} />`)}
          ${Array.from({ length: chairs }, (_, n) => html`<li key=${n} class="empty-chair" aria-hidden="true"></li>`)}
        </ul>
        ${
          !room.players.length &&
          !needsHelp &&
          html`<p class="first-step">
            ${t("Open your phone's Camera app, and point it at the code.")}
          </p>`
        }
        ${
          onlookers.length > 0 &&
          html`<section class="onlookers">
            <h2 class="eyebrow ornament">${t("Watching")}</h2>
            <ul>
              ${onlookers.map(({ id, name }) => html`<li key=${id} class="name">${name}</li>`)}
            </ul>
          </section>`
        }
        ${needsHelp && html`<${Lazy} from="pages/host/help" part="Help" room=${room} />`}
      </div>
      ${me.host && html`<${Lazy} from="pages/host/start" part="StartBar" frame=${frame} open=${open} />`}
    </div>
  </div>`;
}
