// The season's table and the records.
import { Avatar, Company } from "../../shared/art/avatar.js";
import { Icon } from "../../shared/art/icon.js";
import { Button } from "../../shared/button.js";
import { html, useState } from "../../shared/html.js";
import { Sheet } from "../../shared/sheet.js";
import { listOf, t, words } from "../../shared/words.js";
import { usePaging } from "../shell/paging.js";
import { useRegulars } from "./asking.js";
import { PODIUM_POINTS, SEASON_NIGHTS } from "./constants.js";
import { Merging } from "./merging.js";

/** @import { Frame } from "../../shared/types" */
/** @import { Record as Best, Regular, Season as Page } from "./told" */

export const styles = ["js/pages/night/standings.css", "js/pages/regulars/season.css"];

const ROWS_ON_TV = 10;

/** @type {Record<Best["best"], [icon: string, deed: string]>} */
const RECORDS = {
  titles: ["trophy", words("Won {count} nights")],
  streak: ["up", words("Won {count} nights running")],
  nights: ["people", words("Played on {count} nights")],
  fooled: ["eye-off", words("Got away with {count} lies in one night")],
  caught: ["eye", words("Caught {count} lies in one night")],
};

function formula() {
  const [first, second, third] = PODIUM_POINTS;
  return t(
    "A season is the last {count} nights. The top three of each get {first}, {second} and {third} points, and the others 1.",
    { count: SEASON_NIGHTS, first, second, third },
  );
}

/** @param {{ rows: Regular[] }} props */
const Table = ({ rows }) =>
  html`<table class="standings">
    <thead>
      <tr>
        <th scope="col" class="place"><span class="visually-hidden">${t("Place")}</span></th>
        <th scope="col"><span class="visually-hidden">${t("Player")}</span></th>
        <th scope="col" class="tally optional">${t("Nights")}</th>
        <th scope="col" class="tally">${t("Won")}</th>
        <th scope="col" class="tally">${t("Points")}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ name, character, place, nights, titles, points, is_champion: isChampion }) =>
          html`<tr key=${name} class=${place === 1 ? "leader" : ""}>
            <td class="place">${place}</td>
            <th scope="row">
              <div class="season-guest">
                <${Avatar} character=${character} name=${name} />
                <span class="name">${name}</span>
                ${
                  isChampion &&
                  html`<span role="img" aria-label=${t("Reigning champion")}>
                    <${Icon} name="crown" />
                  </span>`
                }
              </div>
            </th>
            <td class="optional">${nights}</td>
            <td>${titles}</td>
            <td class="points">${points}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {{ records: Best[] }} props */
const Records = ({ records }) =>
  html`<section class="stack">
    <h3 class="eyebrow ornament">${t("All-time records")}</h3>
    ${!records.length && html`<p class="soft">${t("Nobody stands out yet.")}</p>`}
    ${records.map(
      ({ best, names, count }) =>
        html`<div key=${best} class="season-record">
          <${Icon} name=${RECORDS[best][0]} />
          <strong>${listOf(names)}</strong>
          <span class="soft">${t(RECORDS[best][1], { count })}</span>
        </div>`,
    )}
  </section>`;

/** @param {{ season: Page, isHost: boolean, children?: any }} props */
function Standings({ season: { table, records }, isHost, children }) {
  const [rows, turn] = usePaging(table, ROWS_ON_TV);
  return html`<div class="season-sides">
    <div>
      <${Company} people=${table}><${Table} rows=${rows} /><//>
      <p class="soft small">
        ${formula()} ${!isHost && t("Only the host’s screen lists those who are not here.")}
      </p>
    </div>
    <div>
      <${Records} records=${records} />
      <div class="wrap centred">
        ${turn && html`<${Button} onClick=${turn}>${t("More players")}<//>`} ${children}
      </div>
    </div>
  </div>`;
}

/** @param {{ frame: Frame, open: (sheet: string) => void }} props */
export function Season({ frame, open }) {
  const [isMerging, setMerging] = useState(false);
  const standing = frame.room.players.map(({ name, points }) => [name, points]);
  /** False in a room that knows no other night. @type {Page | false | null} */
  const season = useRegulars("season", [standing, frame.me.host]);
  const merge =
    frame.me.host &&
    html`<${Button} icon="pencil" onClick=${() => setMerging(true)}>${t("Merge names")}<//>`;
  return html`<${Sheet} title=${t("The season")} class="standings-sheet" onClose=${() => open("")}>
      ${
        season === false &&
        html`<p class="season-none">
          ${t("This room knows nothing of other nights, so it has no season.")}
        </p>`
      }
      ${
        season &&
        (season.nights
          ? html`<${Standings} season=${season} isHost=${frame.me.host}>${merge}<//>`
          : html`<div class="stack centred season-none">
              <p>${t("The season begins when two people have finished a game.")}</p>
              <p class="soft">${formula()}</p>
            </div>`)
      }
    <//>
    ${isMerging && html`<${Merging} onClose=${() => setMerging(false)} />`}`;
}
