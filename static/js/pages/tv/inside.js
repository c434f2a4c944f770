// A TV that is in the room: the host screen, or a display.
import { Button } from "../../shared/button.js";
import { html, useLayoutEffect } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { markTonight } from "../host/opening.js";
import { Afterwards } from "../night/afterwards.js";
import { request } from "../shell/app.js";
import { GameScreen, useGameAhead } from "../shell/game-screen.js";
import { Knocks } from "../shell/knocks.js";
import { Lazy, useSheet } from "../shell/parts.js";
import { isPlaying } from "../shell/room.js";
import { Corner } from "./invitation.js";
import { Lobby } from "./lobby.js";
import { useMainScreen } from "./sound-on.js";
import { Ticker } from "./ticker.js";

/** @import { Frame } from "../../shared/types" */

/** @param {{ frame: Frame }} props */
function Paused({ frame }) {
  const carryOn = () => request("configure", { paused: false });
  return html`<div class="paused">
    <div class="panel framed stack centred rise">
      <h2 role="alert">${t("Paused")}</h2>
      <p class="soft">${t("The game is saved. Take your time.")}</p>
      ${frame.me.host && html`<${Button} look="primary" icon="play" onClick=${carryOn}>${t("Carry on")}<//>`}
    </div>
  </div>`;
}

/** @param {{ frame: Frame }} props */
export function Inside({ frame }) {
  const { game, room, me, seq } = frame;
  const [sheet, open] = useSheet(frame);
  useGameAhead(frame, "tv");
  useMainScreen(frame);
  // Before the paint, or a quick reload would find the night unmarked and offer the list again.
  useLayoutEffect(() => {
    if (me.host) markTonight();
  }, [seq]);

  const around = { frame, open };
  const afterwards = html`<${Afterwards} ...${around} />`;
  const stage = room.intro === null && room.evening && room.evening.stage;
  const isLobby = !game && room.intro === null && !stage;
  let scene = html`<${Lobby} ...${around} />`;
  if (game) scene = html`<${GameScreen} ...${{ frame, afterwards }} hidden=${false} part="Tv" />`;
  else if (stage)
    scene = html`<${Lazy} key=${stage} from="pages/night/${stage}" part="Stage" ...${around} />`;
  else if (!isLobby) scene = html`<${Lazy} from="pages/shell/intro" part="Intro" frame=${frame} />`;

  return html`<main class="scene">
      ${scene} ${isPlaying(frame) && room.paused && html`<${Paused} frame=${frame} />`}
      <${Lazy} from="pages/tv/narrator/narrator" part="Narrator" frame=${frame} />
    </main>
    ${!isLobby && html`<${Corner} ...${around} />`}
    <${Ticker} ...${around} />
    <${Knocks} frame=${frame} askers=${[]} />
    ${sheet && html`<${Lazy} from="pages/tv/sheets" part="Sheets" ...${around} sheet=${sheet} />`}`;
}
