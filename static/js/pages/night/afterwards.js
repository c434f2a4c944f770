import { Button } from "../../shared/button.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { request } from "../shell/app.js";
import { Lazy } from "../shell/parts.js";
import { startGame } from "../shell/starting.js";
import { goOn, orderOf } from "./going-on.js";

/** @param {{ made: number, right: number }} guessed */
function howItWent({ made, right }) {
  if (made > 1) return t("Right guesses: {right} of {made}.", { right, made });
  return right ? t("Your guess was right.") : t("Your guess was wrong.");
}

/**
 * The buttons on every game's result screen.
 * @param {{ frame: import("../../shared/types").Frame, open: (sheet: string) => void }} props
 */
export function Afterwards({ frame, open }) {
  const { game, room } = frame;
  const again = () => startGame(room, game);
  const order = frame.me.host && orderOf(room);
  return html`<div class="wrap centred afterwards">
    ${frame.guessed && html`<p class="guessed" role="status">${howItWent(frame.guessed)}</p>`}
    ${frame.me.host && !order && html`<${Lazy} from="pages/host/outlook" part="Repeats" frame=${frame} />`}
    ${
      order &&
      html`<${Button} look="primary" onClick=${() => goOn(room)}>
          ${order.next ? t("On to the standings") : t("On to the finale")}
        <//>
        <${Button} onClick=${() => open("evening")}>${t("Change the plan")}<//>`
    }
    ${
      !order &&
      (frame.me.host || frame.me.may_start.includes(String(game))) &&
      html`<${Button} look="primary" onClick=${again}>${t("Play again")}<//>
        <${Button} onClick=${() => request("end_game")}>${t("Back to the lobby")}<//>`
    }
    <${Button} icon="trophy" onClick=${() => open("scoreboard")}>${t("Scoreboard")}<//>
  </div>`;
}
