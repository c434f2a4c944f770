// Which of the built-in cards are played.
import { Button, Tile } from "../shared/button.js";
import { Switch } from "../shared/controls.js";
import { html, useState } from "../shared/html.js";
import { Sheet } from "../shared/sheet.js";
import { t, tn, words } from "../shared/words.js";

/** @import { SetupProps } from "../shared/types" */

/** By the names of the files in companion/cards/topics. */
const TOPICS = {
  animals: words("Animals"),
  "around-the-world": words("Around the world"),
  arts: words("Arts"),
  "birds-and-bugs": words("Birds and bugs"),
  food: words("Food"),
  history: words("History"),
  inventions: words("Inventions"),
  "maps-and-flags": words("Maps and flags"),
  sea: words("The sea"),
  space: words("Space"),
  "sport-and-games": words("Sport and games"),
  words: words("Words"),
};

/** Its stylesheet is js/cards/topics.css. @param {SetupProps} props */
export function Topics(props) {
  const { topics, toilet_humour } = props.chosen;
  const [isOpen, setOpen] = useState(false);
  return html`<div class="spread">
    <div>
      <span class="eyebrow">${t("Topics")}</span>
      <p>
        ${topics.length ? tn("{count} topic", "{count} topics", topics.length) : t("All topics")}
      </p>
      ${!toilet_humour && html`<p class="small soft">${t("No toilet humour")}</p>`}
    </div>
    <${Button} onClick=${() => setOpen(true)}>${t("Choose topics")}<//>
    ${isOpen && html`<${Choosing} ...${props} onClose=${() => setOpen(false)} />`}
  </div>`;
}

/** @param {SetupProps & { onClose: () => void }} props */
function Choosing({ options, chosen, setOptions, configure, onClose }) {
  const all = Object.keys(TOPICS);
  /** @type {string[]} */
  const on = chosen.topics.length ? chosen.topics : all;
  /** @param {string[]} topics */
  const set = (topics) =>
    setOptions({ ...options, topics: topics.length < all.length ? topics : [] });
  /** @param {string} topic */
  const toggle = (topic) => set(all.filter((each) => on.includes(each) !== (each === topic)));
  return html`<${Sheet} title=${t("Topics")} class="topics" onClose=${onClose}>
    <div class="topic-list" role="group" aria-label=${t("Topics")}>
      ${Object.entries(TOPICS).map(
        ([topic, name]) =>
          html`<${Tile} chosen=${on.includes(topic)} onClick=${() => toggle(topic)}>${t(name)}<//>`,
      )}
    </div>
    <${Switch}
      on=${chosen.toilet_humour}
      set=${(/** @type {boolean} */ toilet_humour) => configure({ toilet_humour })}
    >
      ${t("Toilet humour, in all tonight’s games")}
    <//>
    <div class="topic-tools">
      <${Button} disabled=${on === all} onClick=${() => set(all)}>${t("All topics")}<//>
      <${Button} look="primary" onClick=${onClose}>${t("Done")}<//>
    </div>
  <//>`;
}
