// Options that several card games offer in the lobby.
import { Choice } from "../shared/controls.js";
import { html } from "../shared/html.js";
import { LANGUAGES, t } from "../shared/words.js";

/** @import { SetupProps } from "../shared/types" */

/** Sets `challenge_seconds`. @param {SetupProps & { label: string, times: number[] }} props */
export const TimerChoice = ({ label, times, options, chosen, setOptions }) =>
  html`<${Choice}
    label=${label}
    choices=${[...times.map((seconds) => [seconds, t("{seconds} s", { seconds })]), [0, t("No timer")]]}
    chosen=${chosen.challenge_seconds}
    choose=${(/** @type {number} */ seconds) => setOptions({ ...options, challenge_seconds: seconds })}
  />`;

/** Sets `language`. @param {SetupProps & { label: string }} props */
export const LanguageChoice = ({ label, options, chosen, setOptions }) =>
  html`<${Choice}
    label=${label}
    choices=${Object.entries(LANGUAGES).map(([code, name]) => [code, html`<span lang=${code}>${name}</span>`])}
    chosen=${chosen.language}
    choose=${(/** @type {string} */ language) => setOptions({ ...options, language })}
  />`;
