// A game's own options, for its place in the running order.
import { html, useState } from "../../shared/html.js";
import { request } from "../shell/app.js";
import { SetupForm } from "../shell/setup-form.js";

/** @param {{ room: import("../../shared/types").Room, set: import("../../link/told").ItemOptions }} props */
export function PlannedOptions({ room: lobby, set }) {
  const { item, game, defaults } = set;
  // What is set here shows at once, and stands unless the laptop refuses it.
  const [mine, setMine] = useState(/** @type {Record<string, any> | null} */ (null));
  /** @param {Record<string, any>} options */
  const setOptions = async (options) => {
    setMine(options);
    if (!(await request("plan_game", { item, game, options })).ok) setMine(null);
  };
  const room = { ...lobby, game, options: mine || set.options, defaults };
  return html`<${SetupForm} room=${room} setOptions=${setOptions} />`;
}
