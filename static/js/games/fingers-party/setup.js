import { TimerChoice } from "../../cards/choices.js";
import { CardChooser } from "../../cards/chooser.js";
import { Choice } from "../../shared/controls.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";

/** @import { SetupProps } from "../../shared/types" */

export { styles } from "../../cards/chooser.js";

/** @param {SetupProps} props */
export const Setup = (props) => html`<${Laps} ...${props} /><${CardChooser} ...${props} />`;

/** @param {SetupProps} props */
export const Laps = ({ options, chosen, setOptions }) =>
  html`<${Choice}
    label=${t("Turns for each reader")}
    choices=${[1, 2, 3, 4, 5, 6].map((laps) => [laps, String(laps)])}
    chosen=${chosen.laps}
    choose=${(/** @type {number} */ laps) => setOptions({ ...options, laps })}
  />`;

/** @param {SetupProps} props */
export const More = (props) =>
  html`<${TimerChoice} ...${props} label=${t("Time to call “Liar!”")} times=${[10, 20, 40]} />`;
