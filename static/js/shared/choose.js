import { Tile } from "./button.js";
import { html } from "./html.js";

/**
 * Tiles, of which one is tapped. `look` is "texts" (one to a line), "faces" or "thirds".
 * @template V
 * @param {object} props
 * @param {[V, any][]} props.choices each value, and what to draw for it
 * @param {(value: V) => void} props.choose
 * @param {V | null} [props.chosen] left out where a tap is the answer
 * @param {boolean} [props.disabled]
 * @param {string} [props.look]
 */
export const Choose = ({ choices, choose, chosen, disabled, look = "texts" }) =>
  html`<div class="tiles kit-choices ${look}">
    ${choices.map(
      ([value, label]) =>
        html`<${Tile}
          dir="auto"
          chosen=${chosen === undefined ? undefined : value === chosen}
          disabled=${disabled}
          onClick=${() => choose(value)}
        >
          ${label}
        <//>`,
    )}
  </div>`;
