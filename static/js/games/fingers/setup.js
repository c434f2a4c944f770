import { TimerChoice } from "../../cards/choices.js";
import { CardChooser } from "../../cards/chooser.js";
import { Choice, Switch } from "../../shared/controls.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { LengthChoice } from "./length.js";

/** @import { SetupProps } from "../../shared/types" */

export { styles } from "../../cards/chooser.js";

/** @param {SetupProps} props */
export function Setup(props) {
  const { options, chosen, setOptions } = props;
  return html`<div class="stack">
    <${Choice}
      label=${t("Cards")}
      choices=${[
        ["cards", t("Strange facts")],
        ["about_us", t("About us, with FINGERs")],
      ]}
      chosen=${chosen.variant}
      choose=${(/** @type {string} */ variant) => setOptions({ ...options, variant })}
    />
    <${chosen.variant === "about_us" ? AboutUs : WithCards} ...${props} />
  </div>`;
}

/** @param {SetupProps} props */
function WithCards(props) {
  const { options, chosen, setOptions } = props;
  const set = (/** @type {boolean} */ dealt) => setOptions({ ...options, dealt });
  return html`<${LengthChoice} ...${props} />
    <${Switch} on=${chosen.dealt} set=${set}>${t("Deal the cards for us (quicker)")}<//>
    <${CardChooser} ...${props} />`;
}

/** @param {SetupProps} props */
const AboutUs = (props) =>
  html`<p class="soft">
      ${t("Everyone writes a truth and a lie about themselves. It takes about ten minutes.")}
      ${t("For questions to answer, and points in place of FINGERs, choose the game called About us.")}
    </p>
    <${TimerChoice} ...${props} label=${t("Time to call “Liar!”")} times=${[30, 60]} />`;
