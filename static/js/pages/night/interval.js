// Before and between the games of a planned evening: the programme, then the standings.
import { Avatar } from "../../shared/art/avatar.js";
import { Icon } from "../../shared/art/icon.js";
import { Button } from "../../shared/button.js";
import { html, useEffect } from "../../shared/html.js";
import { useCue } from "../../shared/narrating.js";
import { useAnswer } from "../../shared/page.js";
import { announce } from "../../shared/story.js";
import { t, tn } from "../../shared/words.js";
import { link } from "../shell/app.js";
import { Cover, Lazy } from "../shell/parts.js";
import { termsOf, titleOf } from "./terms.js";
import { goOn, orderOf, whatIsLeft } from "./going-on.js";

/** @import { RunningOrder, Standing } from "../../link/told" */
/** @import { Frame, Night } from "../../shared/types" */

export const styles = ["js/pages/host/host.css", "js/pages/night/interval.css"];

const MOST_ROWS = 32;
/** Up to this many rows, by the room that each gets. Past the last, they go in two columns. */
const ROWS = { roomy: 6, snug: 11 };
const MOST_POSTERS = 4;
const COMEBACK_PLACES = 2;

/** @param {Standing} line */
const risen = ({ place, was }) => (place && was ? was - place : 0);

/** @param {Standing} line */
const gained = ({ points, running }) => points - (running[running.length - 2] || 0);

/** @param {Night} night */
function newsOf({ players }) {
  const leaders = players.filter(({ place }) => place === 1);
  const [climber] = players
    .filter((line) => risen(line) >= COMEBACK_PLACES)
    .sort((one, other) => risen(other) - risen(one));
  let headline = leaders.length ? t("It is level at the top") : t("The standings");
  if (leaders.length === 1) {
    const [{ name }] = leaders;
    headline =
      risen(leaders[0]) > 0 ? t("{name} takes the lead", { name }) : t("{name} leads", { name });
  }
  return { headline, leaders, climber };
}

/** @param {{ line: Standing }} props */
function Movement({ line }) {
  const places = risen(line);
  if (!places) return html`<span class="interval-move"></span>`;
  const said =
    places > 0
      ? tn("Up {count} place", "Up {count} places", places)
      : tn("Down {count} place", "Down {count} places", -places);
  return html`<span
    class="interval-move ${places > 0 ? "up" : "down"}"
    role="img"
    aria-label=${said}
  >
    <${Icon} name=${places > 0 ? "up" : "down"} />${Math.abs(places)}
  </span>`;
}

/** @param {{ night: Night, me: string | null }} props */
function Standings({ night, me }) {
  const rows = me ? night.players : night.players.slice(0, MOST_ROWS);
  const fit = rows.length <= ROWS.roomy ? "roomy" : rows.length <= ROWS.snug ? "snug" : "crowd";
  return html`<ol
    class="interval-standings ${fit}"
    style=${{ "--rows": String(Math.ceil(rows.length / 2)) }}
    aria-label=${t("The standings")}
  >
    ${rows.map(
      (line) =>
        html`<li
          key=${line.id}
          class="${line.place === 1 ? "leader" : ""} ${line.id === me ? "mine" : ""}"
          style=${{ "--from": `${fit === "crowd" ? 0 : 100 * risen(line)}%` }}
        >
          <b class="interval-place">${line.place || "–"}</b>
          <${Movement} line=${line} />
          <${Avatar} character=${line.character} name=${line.name} />
          <span class="name">${line.name}</span>
          <span class="interval-gain soft">${gained(line) > 0 && `+${gained(line)}`}</span>
          <b class="interval-points">${line.points}</b>
        </li>`,
    )}
  </ol>`;
}

/** @param {{ order: RunningOrder }} props */
function UpNext({ order }) {
  const { games, next } = order;
  const [first] = games;
  return html`<section class="panel framed stack centred interval-next">
    <p class="eyebrow">${t("Up next")}</p>
    ${
      next
        ? html`<${Cover} game=${next.game} />
            <h2>${titleOf(next)}</h2>
            <p class="soft">${termsOf(next)}</p>
            <p class="small">${whatIsLeft(order)}</p>`
        : html`<${Icon} name="crown" />
            <h2>${t("The finale")}</h2>`
    }
    ${
      first &&
      first.obstacle &&
      html`<p class="small interval-obstacle">
        ${t("{game} is passed over.", { game: titleOf(first) })} ${termsOf(first)}
      </p>`
    }
  </section>`;
}

/** @param {{ frame: Frame, night: Night, order: RunningOrder }} props */
function BetweenGames({ frame, night, order }) {
  const { headline, leaders, climber } = newsOf(night);
  const me = night.players.find(({ id }) => id === frame.me.player);
  useCue("standings", leaders.length === 1 ? { name: leaders[0].name } : {});
  useCue(climber ? "comeback" : null, climber ? { name: climber.name } : {});
  useCue(order.next ? "next_game" : null, order.next ? { game: titleOf(order.next) } : {});
  useEffect(() => announce(headline), [headline]);
  return html`<header>
      <p class="eyebrow">${tn("After {count} game", "After {count} games", night.games.length)}</p>
      <h1>${headline}</h1>
      ${
        me &&
        me.place &&
        html`<p>
          ${t("Your place: {place}. Your points: {points}.", { place: me.place, points: me.points })}
        </p>`
      }
    </header>
    <div class="interval-between">
      <${Standings} night=${night} me=${frame.me.player} />
      <${UpNext} order=${order} />
    </div>`;
}

/** @param {{ order: RunningOrder }} props */
function Programme({ order }) {
  useCue("evening_begins");
  useEffect(() => announce(t("Tonight's programme")), []);
  return html`<header class="interval-title">
      <p class="eyebrow">${t("The evening")}</p>
      <h1>${t("Tonight's programme")}</h1>
      <p>${whatIsLeft(order)}</p>
    </header>
    <ol class="interval-programme ${order.games.length <= MOST_POSTERS ? "posters" : "listed"}">
      ${order.games.map(
        (game, at) =>
          html`<li key=${game.item} class="panel" style=${{ "--nth": String(at) }}>
            <${Cover} game=${game.game} />
            <div>
              <h2>${titleOf(game)}</h2>
              <p class=${game.obstacle ? "interval-obstacle" : "soft"}>
                ${game.obstacle ? t("Cannot start just now") : termsOf(game)}
              </p>
            </div>
          </li>`,
      )}
      <li key="finale" class="panel" style=${{ "--nth": String(order.games.length) }}>
        <${Icon} name="crown" />
        <div>
          <h2>${t("The finale")}</h2>
          <p class="soft">${t("Awards and the podium")}</p>
        </div>
      </li>
    </ol>`;
}

/** @param {{ frame: Frame, open: (sheet: string) => void }} props */
export function Stage({ frame, open }) {
  const { room, me } = frame;
  const order = orderOf(room);
  /** @type {Night | null} */
  const night = useAnswer(() => link.ask("night"), frame.seq);
  if (!order || !night) return null;
  const isBetween = order.has_begun && night.games.length > 0;
  let onwards = order.has_begun ? t("Next game") : t("Begin the evening");
  if (!order.next && night.games.length) onwards = t("On to the finale");
  return html`<div class="interval">
    ${isBetween ? html`<${BetweenGames} ...${{ frame, night, order }} />` : html`<${Programme} order=${order} />`}
    ${
      me.host &&
      html`<div class="start-bar">
        ${order.next && html`<${Lazy} from="pages/host/outlook" part="Repeats" frame=${frame} />`}
        <${Button} onClick=${() => goOn(room, "lobby")}>${t("Back to the lobby")}<//>
        <${Button} onClick=${() => open("evening")}>${t("Change the plan")}<//>
        <${Button}
          look="primary start"
          icon="play"
          disabled=${!order.next && !night.games.length}
          onClick=${() => goOn(room)}
          >${onwards}<//
        >
      </div>`
    }
  </div>`;
}
