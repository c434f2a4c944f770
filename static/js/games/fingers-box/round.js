// The round on the table, as a phone plays it.
/** @import { Table } from "./pieces.js" */
/** @import { Play, Reader } from "./told" */
import { Finger } from "../../shared/art/finger.js";
import { play as sound } from "../../shared/art/sound.js";
import { Button } from "../../shared/button.js";
import { html } from "../../shared/html.js";
import { pileName } from "../../shared/reveal.js";
import { Face } from "../../shared/seats.js";
import { t } from "../../shared/words.js";
import { mayWrite, PeopleTiles } from "../boxes/parts.js";
import { fewReaders, hasBegun, headline, standing } from "./pieces.js";

/** @param {{ table: Table, play: Play, onPick?: () => void }} props */
export function GuesserChoice({ table, play, onPick }) {
  /** @param {number} seat */
  const choose = (seat) => {
    table.enter("guesser", { key: play.key, seat });
    if (onPick) onPick();
  };
  const [people, seats] = [table.seats, table.view.seated];
  return html`<${PeopleTiles} ...${{ people, seats }} chosen=${play.guesser} onPick=${choose} />`;
}

/** @param {Table} table @param {Play} play */
const mayPoint = (table, play) =>
  table.seat === play.guesser || (play.anyone_points && mayWrite(table));

/** @param {{ table: Table, play: Play }} props */
export function UndoVerdict({ table, play }) {
  const judged = play.readers.find(({ seat }) => seat === table.view.just_judged);
  const undo = () => judged && table.enter("undo_verdict", { key: play.key, reader: judged.seat });
  const disabled = !judged || !mayPoint(table, play);
  return html`<${Button} icon="undo" disabled=${disabled} onClick=${undo}>${t("Undo")}<//>`;
}

/** @param {{ table: Table, play: Play }} props */
export function RoundInPlay({ table, play }) {
  const { key, guesser, reader } = play;
  /** @param {string} kind @param {{ reader: number, is_pointed?: boolean, is_lie?: boolean }} values */
  const tap = (kind, values) => ({
    type: "button",
    onClick: async () => {
      const ack = await table.enter(kind, { key, ...values });
      if (ack.ok && values.is_pointed && !table.frame.room.displays) sound("finger");
    },
  });
  const isDealing = !hasBegun(play);
  const heading = html`<h2 class="centred">${headline(table, play)}</h2>`;

  if (guesser === null) {
    return html`${heading}
      <p class="soft centred">
        ${t("They guess first. Agree on somebody, then tap them on any player’s phone.")}
      </p>
      ${mayWrite(table) && html`<${GuesserChoice} table=${table} play=${play} />`}`;
  }
  if (reader !== null && mayPoint(table, play)) {
    const name = table.seats[reader].name;
    const ask =
      table.seat === reader ? t("Read your card aloud.") : t("Is {name} lying?", { name });
    return html`<div class="box-pointing">
      ${isDealing && html`<p class="notice small centred">${fewReaders(table, play) || t("The guesser looks away while the others take their cards.")}</p>`}
      <h2 class="row centred"><${Face} seat=${table.seats[reader]} /> ${ask}</h2>
      ${
        table.seat !== guesser &&
        html`<p class="small centred">
          ${t("{name} has no phone. Tap what they decide.", { name: table.seats[guesser].name })}
        </p>`
      }
      <button class="big-red" ...${tap("verdict", { reader, is_pointed: true })}>
        <${Finger} /> ${t("Liar!")}
      </button>
      <${Button} look="wide" ...${tap("verdict", { reader, is_pointed: false })}>
        ${t("I believe it")}
      <//>
    </div>`;
  }

  const isMarking = reader === null && mayWrite(table);
  const readers = play.readers.filter((each) => reader !== null || each.is_pointed);
  /** @param {Reader} each */
  const marks = ({ seat, is_lie: marked }) =>
    html`<div class="segmented" role="group" aria-label=${table.seats[seat].name}>
      ${[true, false].map(
        (is_lie) =>
          html`<button
            aria-pressed=${String(marked === is_lie)}
            ...${tap("card", { reader: seat, is_lie })}
          >
            ${pileName(is_lie)}
          </button>`,
      )}
    </div>`;
  return html`${heading}
    <p class="soft centred">
      ${isMarking ? t("Anyone can tap what each card says.") : t("{name} is guessing.", { name: table.seats[guesser].name })}
    </p>
    ${isDealing && html`<p class="centred">${t("Readers, take a card each. At least one must take a LIE.")}</p>`}
    ${
      reader !== null &&
      reader === table.seat &&
      html`<p class="notice centred">${t("Read your card aloud.")}</p>`
    }
    <ol class="box-list box-readers">
      ${readers.map(
        (each) =>
          html`<li class="box-row ${each.seat === reader ? "now" : ""}" key=${each.seat}>
            <${Face} seat=${table.seats[each.seat]} />
            <b class="box-words name">${table.seats[each.seat].name}</b>
            ${each.is_pointed && !isMarking && html`<${Finger} angle=${180} size="3rem" />`}
            ${isMarking ? marks(each) : html`<span class="soft small">${standing(each)}</span>`}
          </li>`,
      )}
    </ol>`;
}
