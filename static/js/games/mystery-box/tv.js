/** @import { Given, Table } from "./table.js" */
/** @import { Challenge } from "./told" */
import { Avatar } from "../../shared/art/avatar.js";
import { InvestigationCard } from "../../shared/art/investigation-card.js";
import { Picture } from "../../shared/art/picture.js";
import { play } from "../../shared/art/sound.js";
import { html, useEffect, useRef, useState } from "../../shared/html.js";
import { useNewLines } from "../../shared/story.js";
import { t } from "../../shared/words.js";
import { HELP_NAMES } from "../mystery/names.js";
import { Cards, Emblem, FaceUp, Players, useAnnouncements } from "./pieces.js";
import { withBox } from "./table.js";
import { ending, sentence } from "./wording.js";

export { moments } from "./moments.js";
export const styles = ["js/games/boxes/box.css", "js/games/mystery-box/tv.css"];

const HIT_MS = 15000;
const VERDICT_MS = 4500;
const LINES = 6;

/**
 * The challenge to put in the spotlight. Nobody has to settle one, so it fades by itself.
 * @param {Table} table
 */
function useSpotlight({ story, view }) {
  const [lit, setLit] = useState(/** @type {{ id: number, ms: number } | null} */ (null));
  useNewLines(story, (lines) => {
    // A TV that was away hears only of the latest news.
    const line = lines[lines.length - 1];
    const verdict = "happening" in line && "verdict" in line.happening && line.happening.verdict;
    if (line.type === "LiarHit") {
      play("siren");
      setLit({ id: line.id, ms: HIT_MS });
    } else if (verdict && view.latest.slice(-1).some(({ id }) => id === line.id)) {
      play(verdict);
      setLit({ id: line.id, ms: VERDICT_MS });
    } else if (line.type === "Logged") {
      play("card");
      setLit(null);
    }
  });
  useEffect(() => {
    const timer = lit ? setTimeout(() => setLit(null), lit.ms) : undefined;
    return () => clearTimeout(timer);
  }, [lit]);
  const entry = lit && view.latest.find(({ id }) => id === lit.id);
  return entry && entry.happening;
}

/** @param {{ table: Table, challenge: Challenge }} props */
function Spotlight({ table, challenge }) {
  const { seat, claimer, verdict, card } = challenge;
  const { people } = table;
  if (claimer === null) {
    return html`<div class="box-spotlight hit">
      <p class="display box-shout">${t("Liar!")}</p>
      <h2 class="row"><${Avatar} ...${people[seat]} /> ${sentence(challenge, table)}</h2>
      <p>${t("Turn the Investigation card over, then settle it on any player’s phone.")}</p>
    </div>`;
  }
  const isLie = verdict === "lie";
  const { name } = people[claimer];
  return html`<div class="box-spotlight">
    <div class="row">
      <${InvestigationCard} revealed isLie=${isLie} name=${isLie ? t("Lie") : t("Truth")} />
      ${card && html`<${Cards} table=${table} cards=${[card]} />`}
    </div>
    <h2>
      ${isLie ? t("{name} was caught lying!", { name }) : t("{name} told the truth.", { name })}
    </h2>
  </div>`;
}

/** @param {{ table: Table }} props */
function Log({ table }) {
  const lines = table.view.latest.slice(-LINES).reverse();
  if (!lines.length) {
    return html`<div class="panel framed stack centred box-welcome">
      <${Picture} name="envelope" size="7rem" />
      <h2>${t("Deal from the box, then tap your cards on your phone.")}</h2>
      <p>${t("Hit the red button to call a liar. Tap “We passed cards” after every Pass.")}</p>
    </div>`;
  }
  return html`<ol class="box-list box-log">
    ${lines.map(
      ({ id, happening }) =>
        html`<li class="box-row rise" key=${id}>
          <${Emblem} table=${table} happening=${happening} />
          <span class="box-words">${sentence(happening, table)}</span>
        </li>`,
    )}
  </ol>`;
}

/** @param {{ table: Table }} props */
function Ending({ table }) {
  const envelope = table.result && table.result.envelope;
  return html`<div class="panel framed stack centred box-ending">
    <h2>${ending(table)}</h2>
    ${
      envelope
        ? html`<${Cards} table=${table} cards=${Object.values(envelope)} />`
        : html`<${Picture} name="envelope" size="12rem" />`
    }
    ${table.afterwards}
  </div>`;
}

/** @param {Given} given */
export function Tv(given) {
  const table = withBox(given);
  const { view, result } = table;
  const challenge = useSpotlight(table);
  useAnnouncements(table);
  const wasOver = useRef(Boolean(result));
  useEffect(() => {
    if (result && !wasOver.current) play(result.envelope ? "win" : "lose");
    wasOver.current = Boolean(result);
  }, [Boolean(result)]);

  return html`<div class="box-tv">
    <header>
      <h1>${t("Cluedo: Liars Edition")}</h1>
      <p class="soft">${t("Notepad help: {level}", { level: t(HELP_NAMES[view.help]) })}</p>
    </header>
    <${Players} table=${table} />
    <div class="box-middle">
      ${result ? html`<${Ending} table=${table} />` : html`<${Log} table=${table} />`}
    </div>
    <section class="box-face-up ${view.face_up.length > 9 ? "many" : ""}">
      <h2 class="eyebrow ornament">${t("Face up in the Interrogation Room")}</h2>
      <${FaceUp} table=${table} />
    </section>
    ${challenge && !result && html`<${Spotlight} table=${table} challenge=${challenge} />`}
  </div>`;
}
