// A game's own options, in the lobby or in the running order.
import { Button } from "../../shared/button.js";
import { html, useState } from "../../shared/html.js";
import { useScreen } from "../../shared/screen.js";
import { t } from "../../shared/words.js";
import { request } from "./app.js";
import { chosenOptions } from "./starting.js";

/**
 * @param {object} props
 * @param {import("../../shared/types").Room} props.room with the game, options and defaults to show
 * @param {(options: Record<string, any>) => void} props.setOptions
 * @param {any} [props.children] drawn above the "More" button
 * @param {any} [props.more] drawn behind it, after the game's own
 */
export function SetupForm({ room, setOptions, children, more }) {
  const setup = useScreen(`js/games/${room.game}/setup.js`);
  const [isMore, setMore] = useState(false);
  if (!setup) return null;
  const configure = (/** @type {object} */ settings) => request("configure", settings);
  const form = { options: room.options, chosen: chosenOptions(room), setOptions, configure, room };
  return html`<${setup.Setup} ...${form} />${children}
    ${
      (setup.More || more) &&
      html`<${Button}
        icon=${isMore ? "up" : "down"}
        aria-expanded=${String(isMore)}
        onClick=${() => setMore(!isMore)}
        >${t("More")}<//
      >`
    }
    ${isMore && html`${setup.More && html`<${setup.More} ...${form} />`}${more}`}`;
}
