import { Picture } from "../../shared/art/picture.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { pointing, reading, scene } from "../fingers/pictures.js";

export { styles } from "../fingers/pictures.js";

export const slides = () => [
  {
    title: t("Read it with a straight face"),
    text: t("In turn, each of you reads a card out loud. Only you know if it is TRUE or a LIE."),
    picture: reading(),
  },
  ...callsAndScores(),
];

export const callsAndScores = () => [
  {
    title: t("Everyone else calls it"),
    text: t("On your phone, point the FINGER or believe it. A right call scores 100."),
    picture: pointing(),
  },
  {
    title: t("Fool the room"),
    text: t(
      "The reader scores up to 300 for wrong calls. So sell a lie, and make the truth sound fishy.",
    ),
    picture: scene(html`<${Picture} name="medals/fooled" />`),
  },
  {
    title: t("Dead sure?"),
    text: t(
      "Once a game, tap “I am dead sure” before you call. You win 300 if you are right, and lose 200 if not.",
    ),
    picture: scene(html`<${Picture} name="medals/caught" />`),
  },
];
