// The controls that the mystery's options are made of.
import { Picture } from "../../shared/art/picture.js";
import { Button } from "../../shared/button.js";
import * as controls from "../../shared/controls.js";
import { html, useState } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { LONGEST_NAME } from "./constants.js";
import { BUILT_IN, deckOf } from "./deck.js";
import { HELP_NAMES } from "./names.js";

/** @typedef {Omit<import("../../shared/types").SetupProps, "room">} Form */

/** @param {Form & { option: string, label: string, choices: [any, string][] }} props */
export function Choice({ options, chosen, setOptions, option, label, choices }) {
  const choose = (/** @type {unknown} */ value) => setOptions({ ...options, [option]: value });
  return html`<${controls.Choice} ...${{ label, choices, choose }} chosen=${chosen[option]} />`;
}

/** @param {Form & { option: string, children?: any }} props */
export function Switch({ options, chosen, setOptions, option, children }) {
  const set = (/** @type {boolean} */ value) => setOptions({ ...options, [option]: value });
  return html`<${controls.Switch} on=${chosen[option]} set=${set}>${children}<//>`;
}

/** @param {Form & { assistant: string }} props `assistant` says what that level does */
export function HelpChoice({ assistant, ...form }) {
  /** @type {Record<string, string>} */
  const meanings = {
    pencil: t("A plain tick sheet. Only your hand and the face-up cards are marked for you."),
    assistant,
    detective: t("The notepad proves all it can, and gives the odds."),
  };
  return html`<${Choice}
      ...${form}
      option="help"
      label=${t("Notepad help")}
      choices=${Object.entries(HELP_NAMES).map(([level, name]) => [level, t(name)])}
    />
    <p class="soft small">${meanings[form.chosen.help]}</p>`;
}

/**
 * The edition, and the host's own names for its cards. It needs setup.css.
 * @param {Form & { played?: import("./told").Case, children?: any }} props
 */
export function NamingSetup({ played = BUILT_IN.mansion, children, ...form }) {
  const [isRenaming, setRenaming] = useState(false);
  const deck = deckOf(played, { ...form.chosen, names: {} });
  const editions = Object.entries({ uk: t("UK"), us: t("US") });
  return html`${played.editions.us && html`<${Choice} ...${form} option="edition" label=${t("Edition")} choices=${editions} />`}
    ${played.editions.mrs_white && html`<${Switch} ...${form} option="mrs_white">${t("Mrs White in place of Dr Orchid")}<//>`}
    <${Button}
      icon=${isRenaming ? "up" : "pencil"}
      aria-expanded=${String(isRenaming)}
      onClick=${() => setRenaming(!isRenaming)}
    >
      ${t("Rename the cards")}
    <//>
    ${
      isRenaming &&
      html`<p class="soft small">${t("Try your guests, and the rooms of your own house.")}</p>
        ${children}
        <div class="renames">
          ${["victim", ...deck.cards].map(
            (card) => html`<${Rename} key=${card} ...${form} deck=${deck} card=${card} />`,
          )}
        </div>`
    }`;
}

/** @param {Form & { deck: import("./deck.js").Deck, card: string }} props */
function Rename({ options, setOptions, deck, card }) {
  const names = options.names || {};
  const usual = deck.name(card);
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const rename = ({ currentTarget: { value } }) =>
    setOptions({ ...options, names: { ...names, [card]: value } });
  return html`<label>
    <${Picture} name=${deck.picture(card)} />
    <input
      class="input"
      aria-label=${t("New name for {card}", { card: usual })}
      placeholder=${usual}
      maxlength=${LONGEST_NAME}
      autocomplete="off"
      value=${names[card] || ""}
      onInput=${rename}
    />
  </label>`;
}
