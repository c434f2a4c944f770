import { Avatar } from "../../shared/art/avatar.js";
import { Picture } from "../../shared/art/picture.js";
import { Button } from "../../shared/button.js";
import { html } from "../../shared/html.js";
import { useAnswer } from "../../shared/page.js";
import { Sheet } from "../../shared/sheet.js";
import { t } from "../../shared/words.js";
import { link } from "../shell/app.js";
import { usePaging } from "../shell/paging.js";
import { isPlaying } from "../shell/room.js";
import { Chart } from "./chart.js";
import { goOn } from "./going-on.js";
import { awardsOf, formula, lieOf, tieRules } from "./honours.js";
import { savePicture } from "./picture.js";

/** @import { Frame, Night } from "../../shared/types" */

export const styles = ["js/pages/night/standings.css", "js/pages/night/scoreboard.css"];

const ROWS_ON_TV = 12;

/** @param {{ night: Night, rows: Night["players"], me: string | null }} props */
function Standings({ night, rows, me }) {
  const hasGuesses = night.players.some(({ guessed }) => guessed > 0);
  return html`<table class="standings">
    <thead>
      <tr>
        <th scope="col" class="place"><span class="visually-hidden">${t("Place")}</span></th>
        <th scope="col"><span class="visually-hidden">${t("Player")}</span></th>
        <th scope="col" class="tally">${t("Wins")}</th>
        ${hasGuesses && html`<th scope="col" class="tally guessed optional">${t("Guesses")}</th>`}
        <th scope="col" class="tally">${t("Points")}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(({ id, name, character, points, wins, guessed, place }) => {
        return html`<tr key=${id} class="${place === 1 ? "leader" : ""} ${id === me ? "mine" : ""}">
          <td class="place">${place || "–"}</td>
          <th scope="row">
            <div class="person">
              <${Avatar} character=${character} name=${name} /><span class="name">${name}</span>
            </div>
          </th>
          <td>${wins}</td>
          ${hasGuesses && html`<td class="optional">${guessed}</td>`}
          <td class="points">${points}</td>
        </tr>`;
      })}
    </tbody>
  </table>`;
}

/** @param {{ night: Night }} props */
function Awards({ night }) {
  return html`<ul class="awards stack" aria-label=${t("Awards")}>
    ${awardsOf(night).map(
      ({ medal, title, names, deed }) =>
        html`<li class="person rise">
          <${Picture} name=${medal} />
          <div>
            <h3 class="eyebrow">${title}</h3>
            <p class="holders">${names}</p>
            <p class="soft small">${deed}</p>
          </div>
        </li>`,
    )}
  </ul>`;
}

/** @param {{ lie: import("../../link/told").QuotedLie }} props */
function BestLie({ lie }) {
  const { text, names, deed } = lieOf(lie);
  return html`<div>
    <h3 class="eyebrow">${t("The best lie of the night")}</h3>
    <p dir="auto">${text}</p>
    <p class="soft small">${names} · ${deed}</p>
  </div>`;
}

/** @param {{ night: Night, frame: Frame, season: any }} props */
function Scores({ night, frame, season }) {
  const { room, me } = frame;
  const mayEnd = me.host && !isPlaying(frame) && !(room.evening && room.evening.finale);
  const [rows, turn] = usePaging(night.players, ROWS_ON_TV);
  return html`<div class="scores ${night.players.length <= 7 ? "few" : ""}">
    <div class="scores-side">
      <${Standings} night=${night} rows=${rows} me=${me.player} />
      <p class="soft small">${formula()} ${tieRules(night)}</p>
    </div>
    <div class="scores-side">
      ${night.awards.length > 0 && html`<${Awards} night=${night} />`}
      ${me.player && night.best_lie && html`<${BestLie} lie=${night.best_lie} />`}
      <${Chart} night=${night} />
      <div class="wrap centred">
        ${turn && html`<${Button} onClick=${turn}>${t("More players")}<//>`}
        <${Button} icon="download" onClick=${() => savePicture(night)}>${t("Save a picture")}<//>
        ${season}
        ${mayEnd && html`<${Button} look="primary" onClick=${() => goOn(room, "finale")}>${t("Finale")}<//>`}
      </div>
    </div>
  </div>`;
}

/** @param {{ frame: Frame, open: (sheet: string) => void }} props */
export function Scoreboard({ frame, open }) {
  // Anything saved may matter: a correction can move an award and leave the points as they were.
  /** @type {Night | null} */
  const night = useAnswer(() => link.ask("night"), frame.seq);
  const finale = frame.room.evening && frame.room.evening.finale;
  const isSecret = Boolean(finale && finale.scene !== "keepsake");
  const season = html`<${Button} icon="crown" onClick=${() => open("season")}
    >${t("The season")}<//
  >`;
  return html`<${Sheet}
    title=${t("Tonight's scoreboard")}
    class="standings-sheet"
    onClose=${() => open("")}
  >
    ${
      isSecret
        ? html`<div class="stack centred no-scores">
            <p class="display">${t("No peeking until the finale is over.")}</p>
          </div>`
        : night &&
          (night.games.length && night.players.length
            ? html`<${Scores} night=${night} frame=${frame} season=${season} />`
            : html`<div class="stack centred no-scores">
                <p class="display">${t("No game has finished yet.")}</p>
                <p class="soft">${formula()}</p>
                ${season}
              </div>`)
    }
  <//>`;
}
