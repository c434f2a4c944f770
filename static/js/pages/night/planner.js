// The host's sheet for the evening: how long it is, and which games it has.
import { Button, IconButton, Tile } from "../../shared/button.js";
import { Confirm } from "../../shared/controls.js";
import { html, useState } from "../../shared/html.js";
import { useAnswer } from "../../shared/page.js";
import { Sheet } from "../../shared/sheet.js";
import { t } from "../../shared/words.js";
import { link, request } from "../shell/app.js";
import { Cover } from "../shell/parts.js";
import { termsOf, titleOf } from "./terms.js";
import { duration, goOn, orderOf, whatIsLeft } from "./going-on.js";
import { PlannedOptions } from "./planned-options.js";

/** @import { Billed, Fit, Planner as Page, RunningOrder } from "../../link/told" */
/** @import { Frame } from "../../shared/types" */
/** @typedef {(item: number | "new" | null) => void} Edit */

export const styles = ["js/pages/host/host.css", "js/pages/night/planner.css"];

const LENGTHS = [30, 45, 60, 90, 120, 180];

/** @param {{ order: RunningOrder | null, frame: Frame, close: () => void }} props */
function HowLong({ order, frame, close }) {
  const question = order && order.has_begun ? t("How long is left?") : t("How long do you have?");
  /** @param {number} minutes */
  const plan = async (minutes) => {
    const { ok } = await request("plan_evening", { minutes });
    const evening = link.frame && link.frame.room.evening;
    // A first plan goes up on every screen, and this sheet would hide it.
    if (ok && !order && !frame.game && evening && evening.stage === "interval") close();
  };
  return html`<div class="stack" role="group" aria-label=${question}>
    <h3>${question}</h3>
    <div class="planner-lengths">
      ${LENGTHS.map(
        (minutes) =>
          html`<${Tile}
            chosen=${Boolean(order && !order.has_begun && order.asked === minutes)}
            onClick=${() => plan(minutes)}
            >${duration(minutes)}<//
          >`,
      )}
    </div>
    <p class="soft small">
      ${order ? t("Choosing a time makes a new running order.") : t("You get games that suit these guests, with standings between and a finale.")}
    </p>
  </div>`;
}

/** @param {{ fit: Fit, [attribute: string]: any }} props */
const GameTile = ({ fit, ...rest }) =>
  html`<${Tile} look="planner-game" ...${rest}>
    <span class="captioned">
      <${Cover} game=${fit.game} />
      <span>${titleOf(fit)}</span>
      <span class="small ${fit.obstacle ? "planner-obstacle" : "soft"}">${termsOf(fit)}</span>
    </span>
  <//>`;

/** @param {{ order: RunningOrder, edit: Edit }} props */
function Order({ order, edit }) {
  const { games } = order;
  /** @type {(game: Billed, icon: string, place: number, label: string) => any} */
  const mover = ({ item }, icon, place, label) =>
    html`<${IconButton}
      ...${{ icon, label }}
      disabled=${place < 0 || place >= games.length}
      onClick=${() => request("plan_game", { item, place })}
    />`;
  return html`<div class="stack">
    <p role="status">${whatIsLeft(order)}</p>
    <ol class="planner-order">
      ${games.map((game, at) => {
        const params = { game: titleOf(game) };
        return html`<li key=${game.item}>
          <${GameTile} fit=${game} onClick=${() => edit(game.item)} />
          ${mover(game, "up", at - 1, t("Play {game} sooner", params))}
          ${mover(game, "down", at + 1, t("Play {game} later", params))}
        </li>`;
      })}
    </ol>
    ${games.length > 0 && html`<p class="soft small">${t("Tap a game to swap it, drop it or set its options.")}</p>`}
    <${Button} icon="plus" onClick=${() => edit("new")}>${t("Add a game")}<//>
  </div>`;
}

/** @param {{ page: Page, chosen?: string, choose: (game: string) => void }} props */
const Offers = ({ page, chosen, choose }) =>
  html`<div class="planner-offers" role="group" aria-label=${t("Choose a game")}>
    ${page.offers.map(
      (fit) =>
        html`<${GameTile}
          fit=${fit}
          chosen=${chosen ? fit.game === chosen : undefined}
          onClick=${() => choose(fit.game)}
        />`,
    )}
  </div>`;

/** @param {{ frame: Frame, page: Page, game?: Billed, back: () => void }} props no game adds one */
function GameSheet({ frame, page, game, back }) {
  if (!game) {
    /** @param {string} id */
    const add = async (id) => (await request("plan_game", { game: id })).ok && back();
    return html`<${Sheet} title=${t("Add a game")} onClose=${back}>
      <${Offers} page=${page} choose=${add} />
    <//>`;
  }
  const { item } = game;
  // The page may still be describing the game that has just been swapped out.
  const set = page.items.find((each) => each.item === item && each.game === game.game);
  const swap = (/** @type {string} */ id) => request("plan_game", { item, game: id });
  return html`<${Sheet} title=${titleOf(game)} class="host-sheet planner" onClose=${back}>
    <div class="host-columns">
      <div class="stack">
        ${set && html`<${PlannedOptions} key=${game.game} room=${frame.room} set=${set} />`}
        <${Button} look="danger" onClick=${() => request("drop_game", { item })}>
          ${t("Drop this game")}
        <//>
      </div>
      <div class="stack">
        <h3>${t("Swap it for")}</h3>
        <${Offers} page=${page} chosen=${game.game} choose=${swap} />
      </div>
    </div>
    <${Button} look="primary" onClick=${back}>${t("Done")}<//>
  <//>`;
}

/** @param {{ frame: Frame, open: (sheet: string) => void }} props */
export function Planner({ frame, open }) {
  const { room } = frame;
  const order = orderOf(room);
  /** @type {Page | null} */
  const page = useAnswer(() => link.ask("planner"), frame.seq);
  const [edited, edit] = useState(/** @type {number | "new" | null} */ (null));
  const game = order ? order.games.find(({ item }) => item === edited) : undefined;
  const close = () => open("");
  const hasEnded = Boolean(room.evening && room.evening.finale);
  const giveUp = () => request("plan_evening", { minutes: null });
  return html`<${Sheet}
      title=${t("The evening")}
      class=${order ? "host-sheet planner" : ""}
      onClose=${close}
    >
      <div class=${order ? "host-columns" : "stack"}>
        ${order && html`<${Order} order=${order} edit=${edit} />`}
        <div class="stack">
          <${HowLong} ...${{ order, frame, close }} />
          ${
            page &&
            page.may_end &&
            !hasEnded &&
            html`<${Button} icon="crown" onClick=${() => goOn(room, "finale")}>
              ${t("Go to the finale")}
            <//>`
          }
          ${
            order &&
            html`<${Confirm}
              question=${t("Give up the running order? Everyone keeps their points.")}
              yes=${t("Yes, give it up")}
              act=${giveUp}
              >${t("Give up the plan")}<//
            >`
          }
        </div>
      </div>
      ${order && html`<${Button} look="primary" onClick=${close}>${t("Done")}<//>`}
    <//>
    ${
      page &&
      order &&
      (game || edited === "new") &&
      html`<${GameSheet} ...${{ frame, page, game }} back=${() => edit(null)} />`
    }`;
}
