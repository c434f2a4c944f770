// The host's tools, the same on the laptop and on the host's phone. None shows a secret.
import { html } from "../../shared/html.js";
import { Sheet } from "../../shared/sheet.js";
import { t } from "../../shared/words.js";
import { playerOf } from "../shell/room.js";
import { GameTab } from "./game.js";
import { LaptopTab } from "./laptop.js";
import { listsNights } from "./opening.js";
import { PlayerTools } from "./player.js";
import { PlayersTab } from "./players.js";
import { RoomTab } from "./room.js";

/** @import { Frame } from "../../shared/types" */

export const styles = ["js/pages/host/host.css"];

/**
 * @param {object} props
 * @param {Frame} props.frame
 * @param {string} props.tab "game", "players", "players/ID", "room", "screen" or "laptop"
 * @param {(tab: string) => void} props.open
 * @param {(props: any) => any} [props.ScreenTab] the laptop's own settings
 */
export function Tools({ frame, tab, open, ScreenTab }) {
  const [shown, id] = tab.split("/");
  const player = playerOf(frame.room, id);
  /** @type {Record<string, [string, (props: any) => any]>} */
  const tabs = {
    game: [t("Game"), GameTab],
    players: [t("Players"), player ? PlayerTools : PlayersTab],
    room: [t("Room"), RoomTab],
  };
  if (ScreenTab) tabs.screen = [t("Screen"), ScreenTab];
  if (ScreenTab && listsNights()) tabs.laptop = [t("Laptop"), LaptopTab];
  const Body = tabs[shown][1];
  return html`<${Sheet}
    title=${t("Host tools")}
    class="host-sheet host-tools"
    onClose=${() => open("")}
  >
    <div class="tabs">
      ${Object.entries(tabs).map(
        ([name, [title]]) =>
          html`<button
            type="button"
            aria-pressed=${String(name === shown)}
            onClick=${() => open(name)}
          >
            ${title}
          </button>`,
      )}
    </div>
    <div class="host-columns" key=${tab}>
      <${Body} frame=${frame} open=${open} player=${player} />
    </div>
  <//>`;
}
