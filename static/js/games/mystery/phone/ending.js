/** @import { Table } from "./table.js" */
import { Picture } from "../../../shared/art/picture.js";
import { Button } from "../../../shared/button.js";
import { html, useState } from "../../../shared/html.js";
import { t, words } from "../../../shared/words.js";
import { Portrait } from "../portrait.js";
import { Replay } from "../replay.js";
import { winnerOf } from "../standing.js";
import { Cards } from "./hand.js";
import { HowItDid } from "./hunch.js";
import { say } from "./table.js";
import { Confession } from "./tale.js";

const SOLVED = [words("{name} solved it!"), words("{names} solved it!")];

/** @param {{ table: Table }} props */
export function Ending({ table }) {
  const { envelope } = table.view;
  const [isReplaying, setReplaying] = useState(false);
  if (isReplaying) return html`<${Replay} table=${table} onClose=${() => setReplaying(false)} />`;
  if (!envelope) return null;
  const winner = winnerOf(table.view);
  /** @param {number} seat */
  const solved = (seat) => (seat === table.seat ? t("You solved it!") : say(table, seat, SOLVED));
  return html`<section class="m-ending screen stack centred">
    ${
      winner === null
        ? html`<${Picture} name="envelope-open" />`
        : html`<${Portrait} table=${table} seat=${winner} />`
    }
    <h1>${winner === null ? table.deck.t(words("The murderer escapes!")) : solved(winner)}</h1>
    <${Cards} table=${table} cards=${Object.values(envelope)} />
    <p>${t("It was {suspect}, with {weapon}, in {room}.", table.deck.trio(envelope))}</p>
    <${Confession} table=${table} />
    <${HowItDid} table=${table} />
    <${Button} look="wide" onClick=${() => setReplaying(true)}>${t("The truth comes out")}<//>
    ${table.afterwards}
  </section>`;
}
