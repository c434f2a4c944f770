import { Card } from "../../shared/art/card.js";
import { Finger } from "../../shared/art/finger.js";
import { InvestigationCard } from "../../shared/art/investigation-card.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";

export const styles = ["js/games/mystery/intro.css"];

/** @param {{ few_readers?: boolean }} options the lobby's */
export function slides(options) {
  return [
    {
      title: t("Play with your own box"),
      text: options.few_readers
        ? t(
            "The guesser looks away. The screens name who takes a real card, and at least one takes a LIE.",
          )
        : t(
            "The guesser looks away. Everyone else takes a real card, TRUE or LIE, and at least one takes a LIE.",
          ),
      picture: html`<div class="mystery-intro pair"><${Card} faceDown /><${Card} faceDown /></div>`,
    },
    {
      title: t("Point the FINGER"),
      text: t(
        "After each card, the guesser calls “Liar!” or believes it. No second thoughts: Undo is for a slip of the thumb.",
      ),
      picture: html`<div class="mystery-intro"><${Finger} size="calc(24 * var(--unit))" /></div>`,
    },
    {
      title: t("We keep the score"),
      text: t(
        "A FINGER on a LIE wins one, and a FINGER on a TRUE card costs one. Tap what each card says, or just enter the two totals.",
      ),
      picture: html`<div class="mystery-intro pair">
        <${InvestigationCard} revealed isLie name=${t("LIE")} />
        <${InvestigationCard} revealed name=${t("TRUE")} />
      </div>`,
    },
  ];
}
