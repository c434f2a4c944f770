import { html } from "../../shared/html.js";
import { Stamp } from "../../shared/reveal.js";
import { t } from "../../shared/words.js";
import { callsAndScores } from "../fingers-party/intro.js";
import { scene } from "../fingers/pictures.js";

export { styles } from "../fingers/pictures.js";

export const slides = () => [
  {
    title: t("One truth and one lie"),
    text: t(
      "Your phone asks you a question. Answer it twice. On your turn, it picks one answer for you to read out.",
    ),
    picture: scene([false, true].map((is_lie) => html`<${Stamp} card=${{ is_lie }} />`)),
  },
  {
    title: t("A new question each round"),
    text: t(
      "When all have read, you write again. Bots, and anyone who writes nothing, read a fact card.",
    ),
    picture: scene(html`<p class="panel paper">${t("The worst thing I ever ate was…")}</p>`),
  },
  ...callsAndScores(),
];
