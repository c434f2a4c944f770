/** @import { Table } from "./pieces.js" */
/** @import { Play } from "./told" */
import { Finger } from "../../shared/art/finger.js";
import { play as sound } from "../../shared/art/sound.js";
import { html } from "../../shared/html.js";
import { TvResult } from "../../shared/rank.js";
import { Roll, Spotlight, Stage, TV_STYLES } from "../../shared/stage.js";
import { useNewLines } from "../../shared/story.js";
import { t } from "../../shared/words.js";
import {
  centreText,
  fewReaders,
  hasBegun,
  headline,
  roundText,
  scoring,
  standing,
  useAnnouncements,
} from "./pieces.js";

export { moments } from "./moments.js";
export const styles = TV_STYLES;

/** @param {Table} table */
function useSounds({ story, result }) {
  useNewLines(story, (lines) => {
    const line = lines.filter((each) => each.type === "Judged" || each.type === "Turned").pop();
    if (result) sound("win");
    else if (!line) sound("card");
    else if (line.type === "Turned") sound(line.is_lie ? "lie" : "truth");
    else sound(line.is_pointed ? "finger" : "step");
  });
}

/** @param {Play} play */
function advice(play) {
  if (play.guesser === null) {
    return t("They guess first. Agree on somebody, then tap them on any player’s phone.");
  }
  if (play.reader === null)
    return t("On any player’s phone, tap what each card with a FINGER says.");
  if (hasBegun(play)) return t("The guesser calls “Liar!” or believes it.");
  return t("Guesser, look away! Readers, take a card each: at least one LIE.");
}

/** @param {Table} table */
export function Tv(table) {
  const { view, seats } = table;
  const { play, centre, last } = view;
  useSounds(table);
  useAnnouncements(table);
  if (!play)
    return html`<${TvResult} table=${table} eyebrow=${t("You Are a Liar")} ...${scoring(view)} />`;

  const { guesser, reader, readers } = play;
  /** @param {number} seat */
  const status = (seat) => {
    const read = readers.find((each) => each.seat === seat);
    if (!read) return null;
    if (read.is_pointed === null) {
      return fewReaders(table, play) && html`<span class="chip">${t("Reader")}</span>`;
    }
    const look =
      read.is_pointed && (read.is_lie === null ? "brass" : read.is_lie ? "warn" : "good");
    return html`<span class="chip ${look || ""}">${standing(read)}</span>`;
  };
  /** @param {number} seat */
  const badge = (seat) =>
    readers.some((each) => each.seat === seat && each.is_pointed) && html`<${Finger} />`;
  return html`<${Stage}
    eyebrow=${t("Round {round}", { round: view.rounds + 1 })}
    title=${headline(table, play)}
    cue=${advice(play)}
    aside=${centre !== null && html`<p class="display">${centreText(centre)}</p>`}
    rulings=${last && !hasBegun(play) && html`<p class="soft rise">${roundText(table, last)}</p>`}
    foot=${html`<${Roll} ...${{ table, status, badge, ...scoring(view) }} lit=${reader} />`}
  >
    ${
      guesser === null
        ? html`<${Finger} size="18rem" />`
        : html`<${Spotlight}
            seat=${seats[guesser]}
            caption=${t("{name} is guessing.", { name: seats[guesser].name })}
          />`
    }
    ${reader !== null && html`<${Spotlight} key=${reader} seat=${seats[reader]} caption=${t("Reading")} />`}
  <//>`;
}
