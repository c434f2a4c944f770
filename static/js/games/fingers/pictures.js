// The pictures on the slides of the games with FINGERs.
import { Avatar } from "../../shared/art/avatar.js";
import { Finger } from "../../shared/art/finger.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";

export const styles = ["css/kit/game.css", "js/games/fingers/intro.css"];

/** @param {...unknown} things */
export const scene = (...things) => html`<div class="fingers-intro">${things}</div>`;

export const reading = () =>
  scene(
    html`<${Avatar} character="cook" />`,
    html`<p class="panel paper">${t("My other hat is a teapot.")}</p>`,
  );

export const pointing = () => scene(html`<${Finger} />`, html`<${Avatar} character="cook" />`);
