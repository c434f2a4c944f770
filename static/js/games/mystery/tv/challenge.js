/** @import { Show } from "./theatre.js" */
import { InvestigationCard } from "../../../shared/art/investigation-card.js";
import { Picture } from "../../../shared/art/picture.js";
import { play } from "../../../shared/art/sound.js";
import { useSecondsLeft } from "../../../shared/countdown.js";
import { html, useEffect } from "../../../shared/html.js";
import { t, words } from "../../../shared/words.js";
import { investigationFace } from "../names.js";
import { claimText } from "../story.js";
import { SUSPENSE_MS } from "../suspense.js";
import { Portrait } from "../portrait.js";
import { moodsAfter } from "../tale/moods.js";
import { Reacting } from "../tale/reacting.js";
import { useSounds } from "./theatre.js";
import { Turning } from "./trio.js";

const TICKING_SECONDS = 5;
const LONG_CLAIM = 40;

const CHALLENGER = [words("The challenger"), words("The challengers")];
const FORFEITS = [
  words("{name} must lay a card face up."),
  words("{names} must lay a card face up."),
];
const SEES = [
  words("{name} gets to see one of {other}’s cards."),
  words("{names} get to see one of {other}’s cards."),
];

const CONSEQUENCES = {
  move: words("If it stands, their token goes to any room."),
  pass: words("If it stands, everyone passes a card to the left."),
  peek: words("If it stands, they look into someone’s hand."),
};

/**
 * The claim, and the time left in which to doubt it.
 * @param {Show} show
 */
export function LiarWindow(show) {
  const { view, table, cast } = show;
  const seconds = useSecondsLeft(table.countdown);
  useEffect(() => {
    if (seconds && seconds <= TICKING_SECONDS) play("tick");
  }, [seconds]);
  if (!view.claim) return null;
  const { action } = view.claim;
  const claim = claimText(view.active, action, cast);
  const share = table.countdown && seconds !== null ? seconds / table.countdown.seconds : 1;
  return html`<section class="mystery-window">
    <div class="panel framed rise">
      <div class="mystery-claim">
        <${Picture} name="actions/${action}" />
        <div>
          <h2 class=${claim.length > LONG_CLAIM ? "long" : ""}>${claim}</h2>
          <p class="soft">${t(CONSEQUENCES[action])}</p>
        </div>
      </div>
      <div class="mystery-claim">
        <span class="big-red" />
        <p class="display">${t("Smell a lie? Hit the Liar button on your phone.")}</p>
        ${seconds !== null && html`<p class="mystery-seconds display" role="timer">${seconds}</p>`}
      </div>
      ${
        seconds !== null &&
        html`<div class="mystery-fuse"><span style=${{ transform: `scaleX(${share})` }} /></div>`
      }
    </div>
  </section>`;
}

/**
 * Someone has hit the button: siren, spotlight, a pause, and the card turns.
 * @param {Show & { line: import("../told").Challenged }} props
 */
export function Challenge(props) {
  const { line, cast } = props;
  const isLie = line.turned_up === "lie";
  const moods = moodsAfter([line], props.view.characters);
  useSounds([
    [0, "siren"],
    [SUSPENSE_MS, isLie ? "lie" : "truth"],
  ]);
  /** @type {(seat: number, deed: string) => unknown} */
  const figure = (seat, deed) =>
    html`<div class="mystery-figure">
      <${Reacting} mood=${moods[seat]}><${Portrait} ...${props} seat=${seat} /><//>
      <p class="name display">${cast.seatName(seat)}</p>
      <p class="soft">${deed}</p>
    </div>`;
  return html`<section class="mystery-scene siren">
    <h2 class="mystery-cry">${t("Liar!")}</h2>
    <div class="mystery-duel">
      ${figure(line.seat, cast.say(line.seat, CHALLENGER))}
      <${Turning}><${InvestigationCard} revealed ...${investigationFace(line.turned_up)} /><//>
      ${figure(line.claimer, t("Under suspicion"))}
    </div>
    <div class="mystery-verdict ${isLie ? "lie" : "truth"}">
      <h3>${isLie ? t("Caught lying!") : t("It was the truth!")}</h3>
      <p>${cast.say(line.claimer, isLie ? FORFEITS : SEES, { other: cast.seatName(line.seat) })}</p>
    </div>
  </section>`;
}
