// How long a game runs, with or without the real box.
import { Choose } from "../../shared/choose.js";
import { Switch } from "../../shared/controls.js";
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { FEW_READERS, FEWEST, MINUTES, MINUTES_WITH_FEW } from "./constants.js";

/** @param {import("../../shared/types").SetupProps & { hasBots?: boolean }} props */
export function LengthChoice({ options, chosen, setOptions, room, hasBots = true }) {
  const playing = room.players.filter(({ watching, bot }) => !watching && (hasBots || !bot)).length;
  const bySize = chosen.few_readers ? MINUTES_WITH_FEW : MINUTES;
  const minutes = bySize[Math.min(Math.max(0, playing - FEWEST), bySize.length - 1)];
  /** @param {keyof typeof minutes} length @param {string} name */
  const choice = (length, name) => [
    length,
    html`<span>${name}</span>
      <span class="small soft">${t("About {minutes} min", { minutes: minutes[length] })}</span>`,
  ];
  const setFew = (/** @type {boolean} */ few_readers) => setOptions({ ...options, few_readers });
  return html`<div role="group" aria-label=${t("Length")}>
      <${Choose}
        look="thirds"
        choices=${[
          choice("once", t("Once round")),
          choice("twice", t("Twice round")),
          choice("box", t("Until the FINGERs run out")),
        ]}
        chosen=${chosen.length}
        choose=${(/** @type {string} */ length) => setOptions({ ...options, length })}
      />
    </div>
    ${
      (room.defaults.few_readers || chosen.few_readers) &&
      html`<${Switch} on=${chosen.few_readers} set=${setFew}>
        ${t("Only {count} read each round (shorter)", { count: FEW_READERS })}
      <//>`
    }`;
}
