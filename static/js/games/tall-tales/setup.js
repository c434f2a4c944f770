import { LanguageChoice, TimerChoice } from "../../cards/choices.js";
import { CardChooser } from "../../cards/chooser.js";
import { Choice } from "../../shared/controls.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";

/** @import { SetupProps } from "../../shared/types" */

export { styles } from "../../cards/chooser.js";

/** @param {SetupProps} props */
export function Setup(props) {
  const { options, chosen, setOptions, room } = props;
  const rounds = [...new Set([3, 5, room.defaults.rounds, chosen.rounds, 12])].sort(
    (a, b) => a - b,
  );
  return html`<${Choice}
      label=${t("Rounds")}
      choices=${rounds.map((count) => [count, String(count)])}
      chosen=${chosen.rounds}
      choose=${(/** @type {number} */ count) => setOptions({ ...options, rounds: count })}
    />
    <${LanguageChoice} ...${props} label=${t("Language of the stories")} />
    <${CardChooser} ...${props} />`;
}

/** @param {SetupProps} props */
export function More(props) {
  const usual = props.room.defaults.challenge_seconds;
  return html`<${TimerChoice}
    ...${props}
    label=${t("Time to write a lie")}
    times=${[usual, 2 * usual]}
  />`;
}
