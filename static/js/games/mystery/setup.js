// The host's options for a mystery. Whatever is left alone keeps the server's default.
/** @import { Options } from "./types" */
import { html } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { Choice, HelpChoice, NamingSetup, Switch } from "./setup-parts.js";

export const styles = ["js/games/mystery/setup.css"];

/** @param {{ options: Partial<Options>, setOptions: (options: Partial<Options>) => void }} props */
export function Setup({ options, setOptions }) {
  const form = { options, setOptions };
  return html`<div class="stack">
    <${HelpChoice}
      ...${form}
      assistant=${t("The notepad ticks the cards you see, and who could not show one.")}
    />
    <${Choice}
      ...${form}
      option="challenge_seconds"
      label=${t("Seconds to hit the Liar button")}
      usual=${10}
      choices=${[
        [5, "5"],
        [10, "10"],
        [20, "20"],
        [0, t("No timer")],
      ]}
    />
    <${Choice}
      ...${form}
      option="peek_cards"
      label=${t("Cards seen in a Peek")}
      usual=${1}
      choices=${[
        [1, t("One")],
        [2, t("Two")],
      ]}
    />
    <${Choice}
      ...${form}
      option="room_cards"
      label=${t("With two players or teams, cards are hidden in")}
      usual="random"
      choices=${[
        ["random", t("Any four rooms")],
        ["corners", t("The corners")],
      ]}
    />
    <${Switch} ...${form} option="move_suggests" usual=${true}>
      ${t("A Move earns another suggestion")}
    <//>
    <${NamingSetup} ...${form} />
  </div>`;
}
