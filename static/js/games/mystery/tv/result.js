/** @import { Trio } from "../told" */
/** @import { Show } from "./theatre.js" */
import { Icon } from "../../../shared/art/icon.js";
import { Picture } from "../../../shared/art/picture.js";
import { Button } from "../../../shared/button.js";
import { html, useState } from "../../../shared/html.js";
import { t, tn } from "../../../shared/words.js";
import { Replay } from "../replay.js";
import { winnerOf } from "../standing.js";
import { endingText } from "../story.js";
import { BEAT_MS, lastOf, OPENING_MS } from "../suspense.js";
import { Portrait } from "../portrait.js";
import { Reacting } from "../tale/reacting.js";
import { Confession } from "./confession.js";
import { useSounds } from "./theatre.js";
import { TrioOfCards } from "./trio.js";

/** @param {Show} show */
export function Result(show) {
  const [page, setPage] = useState(lastOf(show.fresh, ["ended"]) ? "opening" : "opened");
  return page === "replay"
    ? html`<${Replay} table=${show.table} tv onClose=${() => setPage("opened")} />`
    : html`<${Solution}
        ...${show}
        isNews=${page === "opening"}
        onReplay=${() => setPage("replay")}
      />`;
}

/**
 * The envelope opens card by card, then come the verdict, the confession and the scores.
 * @param {Show & { isNews: boolean, onReplay: () => void }} show
 */
function Solution(show) {
  const { view, deck, table, cast, isNews, onReplay } = show;
  const envelope = /** @type {Trio} */ (view.envelope);
  const winner = winnerOf(view);
  /** @type {Parameters<typeof useSounds>[0]} */
  const sounds = [
    [BEAT_MS, "card"],
    [BEAT_MS * 2, "card"],
    [BEAT_MS * 3, "card"],
    [OPENING_MS, winner === null ? "lie" : "win"],
  ];
  useSounds(isNews ? sounds : []);
  return html`<div
    class="mystery-result ${isNews ? "opening" : ""}"
    style=${{ "--beat": `${BEAT_MS}ms` }}
  >
    <header class="mystery-late">
      <h1>${endingText(winner, cast)}</h1>
      <p>${t("It was {suspect}, with {weapon}, in {room}.", deck.trio(envelope))}</p>
    </header>
    <div class="mystery-solution">
      <${TrioOfCards} trio=${envelope} deck=${deck} turning=${isNews} />
      ${isNews && html`<${Picture} name="envelope-open" />`}
      <${Confession} ...${show} />
    </div>
    <ol class="mystery-scores mystery-late" aria-label=${t("Detectives")}>
      ${table.seats.map((_, seat) => html`<${Score} ...${show} seat=${seat} won=${seat === winner} />`)}
    </ol>
    <div class="mystery-afterwards">
      <${Button} icon="eye" onClick=${onReplay}>${t("The truth comes out")}<//>
      ${table.afterwards}
    </div>
  </div>`;
}

/** @param {Show & { seat: number, won: boolean }} props */
function Score(props) {
  const { table, view, cast, seat, won } = props;
  const { players } = table.seats[seat];
  // Each of a team has a total of their own, which the night's scoreboard shows.
  const [player] = table.frame.room.players.filter(
    ({ id }) => players.length === 1 && id === players[0],
  );
  const fate = view.out.includes(seat) ? t("Accused wrongly") : t("Still guessing");
  return html`<li class="panel ${won ? "won" : ""}">
    ${won && html`<${Icon} name="crown" />`}
    <${Reacting} mood=${won ? "smug" : undefined}><${Portrait} ...${props} /><//>
    <strong class="name">${cast.seatName(seat)}</strong>
    <span class="name">${won ? t("Solved it") : fate}</span>
    ${
      player &&
      html`<span class="name soft">
        ${tn("{count} point tonight", "{count} points tonight", player.points)}
      </span>`
    }
  </li>`;
}
