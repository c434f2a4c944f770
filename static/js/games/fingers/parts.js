// What the TV and the phones both draw.
import { Dispute } from "../../cards/dispute.js";
import { Finger } from "../../shared/art/finger.js";
import { Button } from "../../shared/button.js";
import { html } from "../../shared/html.js";
import { Ranking as AnyRanking } from "../../shared/rank.js";
import { t, tn } from "../../shared/words.js";

/** @import { FingersTable, View } from "./types" */

/** @param {{ count: number }} props */
export const Score = ({ count }) =>
  html`<span
    class="kit-score"
    role="img"
    aria-label=${tn("{count} FINGER", "{count} FINGERs", count)}
  >
    <${Finger} /><span>${count}</span>
  </span>`;

/** Everyone's FINGERs, and how the round just scored changed them. @param {View} view */
export function scoring(view) {
  const { seated, scores } = view;
  /** @type {number[]} */
  const changes = [];
  for (const { seat, old } of "tallies" in view ? view.tallies : [])
    changes[seat] = scores[seat] - old;
  return { seated, scores, changes, Score };
}

/** @param {{ table: FingersTable }} props */
export const Ranking = ({ table }) =>
  html`<${AnyRanking} table=${table} ...${scoring(table.view)} />`;

/** Why a game stopped early, if it did. @param {{ view: View<"over"> }} props */
export function Shortfall({ view }) {
  if (view.reason !== "no_cards") return null;
  return html`<p class="notice">
    ${
      view.round
        ? t("Too few cards are left for another round.")
        : t("At least one guest must write a truth and a lie.")
    }
  </p>`;
}

/** The host's buttons, on the host screen and the host's phone. @param {FingersTable} table */
export function rulings({ view, frame, enter }) {
  if (!frame.me.host) return null;
  if (view.phase === "voting" || view.phase === "writing") {
    return html`<${Button} onClick=${() => enter("skip")}>
      ${view.phase === "voting" ? t("Skip the vote") : t("Start without the rest")}
    <//>`;
  }
  const cards = view.disputable;
  if (!cards.length) return null;
  const text =
    view.variant === "about_us"
      ? t("If you retire a card, the FINGERs on it will not count.")
      : t(
          "If you retire a card, a FINGER on it will not count, and it leaves the deck. You can bring it back under Change deck.",
        );
  /** @param {(typeof cards)[0]} card */
  const retire = ({ round, reader }) => enter("retire", { round, reader });
  return html`<${Dispute} key=${cards[0].round} ...${{ cards, text, retire }} />`;
}
