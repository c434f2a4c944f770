import { html } from "../shared/html.js";
import { t } from "../shared/words.js";
import { request } from "./app.js";
import { Button } from "./parts.js";

/**
 * The buttons on every game's result screen.
 * @param {{ frame: import("../shared/types").Frame, open: (sheet: string) => void }} props
 */
export function Afterwards({ frame, open }) {
  const { game, room } = frame;
  const again = () => request("start", { game, options: room.game === game ? room.options : {} });
  return html`<div class="wrap centred afterwards">
    ${
      frame.me.host &&
      html`<${Button} look="primary" onClick=${again}>${t("Play again")}<//>
        <${Button} onClick=${() => request("end_game")}>${t("Back to the lobby")}<//>`
    }
    <${Button} icon="trophy" onClick=${() => open("scoreboard")}>${t("Scoreboard")}<//>
  </div>`;
}
