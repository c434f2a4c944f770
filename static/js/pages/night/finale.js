// The finale. Every screen shows the room's scene, and a host's screen turns them.
import { play } from "../../shared/art/sound.js";
import { Button } from "../../shared/button.js";
import { html, useEffect } from "../../shared/html.js";
import { useCue } from "../../shared/narrating.js";
import { useAnswer } from "../../shared/page.js";
import { useBeat } from "../../shared/reveal.js";
import { announce } from "../../shared/story.js";
import { t } from "../../shared/words.js";
import { link, request } from "../shell/app.js";
import { goOn } from "./going-on.js";
import { Keepsake } from "./keepsake.js";
import { savePicture } from "./picture.js";
import { sceneOf } from "./scenes.js";

/** @import { Evening, Finale } from "../../link/told" */
/** @import { Frame, Night } from "../../shared/types" */
/** @typedef {{ frame: Frame, finale: Finale, open: (sheet: string) => void }} Around */

export const styles = ["js/pages/night/quote.css", "js/pages/night/finale.css"];

/** How long each scene stays, and how the TV marks it. The last stays until a tap. */
const SCENES = /** @type {const} */ ({
  opening: { seconds: 8, sound: "envelope", moment: "finale" },
  award: { seconds: 8, sound: "truth", moment: "award" },
  lie: { seconds: 14, sound: "lie", moment: "best_lie" },
  third: { seconds: 8, sound: "card", moment: null },
  second: { seconds: 8, sound: "card", moment: null },
  drumroll: { seconds: 4, sound: "die", moment: null },
  first: { seconds: 14, sound: "win", moment: "podium" },
  keepsake: { seconds: 0, sound: null, moment: "goodnight" },
});
/** A cast TV runs this far behind. So phones wait, and a host's turns the scene only if it has not. */
const TV_LAG_MS = 2000;
const LONG_TITLE = 28;
const RAYS = 24;
const CONFETTI = 40;

const Sunburst = () =>
  html`<svg class="finale-rays" viewBox="-1 -1 2 2" aria-hidden="true">
    ${Array.from({ length: RAYS }, (_, ray) => html`<path d="M0 0L-.06-1h.12z" transform="rotate(${(ray * 360) / RAYS})" />`)}
  </svg>`;

/** Scattered by multiples that do not line up, so every screen gets the same shower. */
const Confetti = () =>
  html`<div class="finale-confetti" aria-hidden="true">
    ${Array.from({ length: CONFETTI }, (_, n) => html`<i style=${{ left: `${(n * 37) % 98}%`, animationDelay: `${(n * 271) % 3000}ms` }}></i>`)}
  </div>`;

/** @param {Around} props */
function Steering({ frame: { room, me }, finale: { scene, at, is_held } }) {
  useEffect(() => {
    if (is_held) return undefined;
    const ms = SCENES[scene].seconds * 1000 + (me.player ? TV_LAG_MS : 0);
    const timer = setTimeout(() => goOn(room), ms);
    return () => clearTimeout(timer);
  }, [at, is_held]);
  const hold = () => request("hold_finale", { is_held: !is_held });
  return html`<div class="wrap centred finale-buttons">
    ${
      at
        ? html`<${Button} look="quiet" onClick=${() => goOn(room, "keepsake")}
            >${t("Skip to the end")}<//
          >`
        : html`<${Button} look="quiet" onClick=${() => goOn(room, "lobby")}>${t("Not yet")}<//>`
    }
    <${Button} icon=${is_held ? "play" : "pause"} onClick=${hold}>
      ${is_held ? t("Carry on") : t("Pause")}
    <//>
    <${Button} look="primary" onClick=${() => goOn(room)}>${t("Next")}<//>
  </div>`;
}

/** @param {Around} props */
function Farewell({ frame: { room, me, seq }, open }) {
  /** @type {Night | null} */
  const night = useAnswer(() => link.ask("night"), seq);
  return html`${me.player && night && html`<${Keepsake} night=${night} />`}
    <div class="wrap centred finale-buttons ${me.host ? "" : "loose"}">
      ${!me.player && html`<p>${t("The picture to keep is on your phones.")}</p>`}
      ${
        !me.player &&
        me.host &&
        html`<${Button} icon="download" onClick=${() => night && savePicture(night)}>
          ${t("Save a picture")}
        <//>`
      }
      <${Button} icon="trophy" onClick=${() => open("scoreboard")}>${t("Scoreboard")}<//>
      ${me.host && html`<${Button} look="primary" onClick=${() => goOn(room)}>${t("One more game")}<//>`}
    </div>`;
}

/** @param {{ frame: Frame, open: (sheet: string) => void }} props */
export function Stage({ frame, open }) {
  const { room, me } = frame;
  const finale = /** @type {Finale} */ (/** @type {Evening} */ (room.evening).finale);
  const { scene, at, podium } = finale;
  const { eyebrow, title, note, picture, spoken, name } = sceneOf(finale);
  const { sound, moment } = SCENES[scene];
  const isEarly = useBeat(me.player && room.displays ? at : null, [TV_LAG_MS]) === 0;
  const hasTie = ["third", "second", "first"].includes(scene) && Boolean(podium[0].tie);
  useCue(hasTie ? "tie_settled" : null, name ? { name } : {});
  // His opening lines promise awards.
  const isSilent = !at && !finale.has_awards;
  useCue(isSilent ? null : moment, name ? { name, at } : { at });
  useEffect(() => {
    if (isEarly) return;
    announce([title, spoken, note].filter(Boolean).join(". "));
    if (sound && !me.player) play(sound);
  }, [at, isEarly]);

  const around = { frame, finale, open };
  const isOver = scene === "keepsake" && !isEarly;
  return html`<div class="finale" data-scene=${isEarly ? "" : scene}>
    <div class="finale-backdrop">
      <${Sunburst} />${scene === "first" && !isEarly && html`<${Confetti} />`}
    </div>
    ${
      isEarly
        ? html`<h1 class="finale-wait">${t("Eyes on the TV…")}</h1>`
        : html`<header key="title ${at}" class="rise">
              <p class="eyebrow ornament">${eyebrow}</p>
              <h1 class=${title.length > LONG_TITLE ? "long" : ""}>${title}</h1>
              <p class="finale-note">${note}</p>
            </header>
            <div key=${podium.length || scene === "drumroll" ? "podium" : at} class="finale-scene">
              ${picture}
            </div>`
    }
    ${isOver && html`<${Farewell} ...${around} />`}
    ${me.host && scene !== "keepsake" && html`<${Steering} ...${around} />`}
  </div>`;
}
