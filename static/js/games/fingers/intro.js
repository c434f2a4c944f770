import { Finger } from "../../shared/art/finger.js";
import { Picture } from "../../shared/art/picture.js";
import { html } from "../../shared/html.js";
import { Stamp } from "../../shared/reveal.js";
import { t } from "../../shared/words.js";
import { pointing, reading, scene } from "./pictures.js";

export { styles } from "./pictures.js";

/** @param {boolean} isLie @param {string} [change] */
const pile = (isLie, change) =>
  html`<div class="stack centred">
    ${change && html`<${Finger} angle=${60} />`}
    <${Stamp} card=${{ is_lie: isLie }} />
    ${change && html`<strong class="display">${change}</strong>`}
  </div>`;

/** @param {{ variant?: string, few_readers?: boolean }} options the lobby's */
export function slides(options) {
  const piles = scene(pile(false), pile(true));
  const scoring = {
    title: t("Then the cards are turned"),
    text: t("Point at a LIE and you win a FINGER. Point at a TRUE card and you lose one."),
    picture: scene(pile(true, "+1"), pile(false, "−1")),
  };
  /** @param {string} text */
  const winning = (text) => ({
    title: t("The most FINGERs win"),
    text,
    picture: scene(html`<${Picture} name="medals/caught" />`),
  });
  if (options.variant === "about_us") {
    return [
      {
        title: t("One truth and one lie"),
        text: t("Make them both about you. You will read one out, and the table will guess which."),
        picture: piles,
      },
      {
        title: t("Point the FINGER"),
        text: t("Everyone else: point the FINGER, or believe it."),
        picture: pointing(),
      },
      scoring,
      winning(t("Each writer reads in turn. Your phone will always tell you what to do.")),
    ];
  }
  return [
    {
      title: t("One of you is the guesser"),
      text: options.few_readers
        ? t("The guesser looks away. Some of you secretly take a TRUE card or a LIE.")
        : t("The guesser looks away. Everyone else secretly takes a TRUE card or a LIE."),
      picture: piles,
    },
    {
      title: t("Read it with a straight face"),
      text: t("Each card says something unbelievable. At least one of you is lying."),
      picture: reading(),
    },
    {
      title: t("Point the FINGER"),
      text: t(
        "After each card, the guesser calls “Liar!” or believes it. There is no taking it back.",
      ),
      picture: pointing(),
    },
    scoring,
    winning(t("Everyone gets to guess in turn. Your phone will always tell you what to do.")),
  ];
}
