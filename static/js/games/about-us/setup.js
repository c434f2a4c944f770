import { LanguageChoice } from "../../cards/choices.js";
import { CardChooser } from "../../cards/chooser.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { Laps, More as Timer } from "../fingers-party/setup.js";

export { styles } from "../../cards/chooser.js";

/** @param {import("../../shared/types").SetupProps} props */
export const More = (props) =>
  html`<${Timer} ...${props} />
    <p class="small soft">${t("Whoever writes nothing reads a card instead:")}</p>
    <${CardChooser} ...${props} />`;

/** @param {import("../../shared/types").SetupProps} props */
export const Setup = (props) =>
  html`<${Laps} ...${props} />
    <${LanguageChoice} ...${props} label=${t("Language of the questions")} />`;
