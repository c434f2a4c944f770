/** @import { Show } from "./theatre.js" */
import { Picture } from "../../../shared/art/picture.js";
import { html } from "../../../shared/html.js";
import { t, words } from "../../../shared/words.js";
import { chargeText } from "../story.js";
import { SUSPENSE_MS } from "../suspense.js";
import { Portrait } from "../portrait.js";
import { useSounds } from "./theatre.js";
import { TrioOfCards } from "./trio.js";

const IS_OUT = [
  words("{name} takes no more turns, but must still show cards."),
  words("{names} take no more turns, but must still show cards."),
];

/**
 * Right or wrong, it begins alike, and nothing here depends on how near a wrong one came.
 * @param {Show & { line: import("../told").Accused }} props
 */
export function Accusation(props) {
  const { line, cast } = props;
  useSounds([[0, "envelope"]]);
  return html`<section class="mystery-scene">
    <h2 class="mystery-charge">${chargeText(line, cast)}</h2>
    <div class="mystery-duel">
      <div class="mystery-figure"><${Portrait} ...${props} seat=${line.seat} /></div>
      <${TrioOfCards} trio=${line} deck=${cast.deck} />
      <${Picture} name="envelope" class="mystery-trembling" />
    </div>
    ${!line.is_right && html`<${Wrong} fate=${cast.say(line.seat, IS_OUT)} />`}
  </section>`;
}

/** @param {{ fate: string }} props */
function Wrong({ fate }) {
  useSounds([[SUSPENSE_MS, "lose"]]);
  return html`<div class="mystery-verdict wrong">
    <h3>${t("Wrong!")}</h3>
    <p>${fate}</p>
  </div>`;
}
