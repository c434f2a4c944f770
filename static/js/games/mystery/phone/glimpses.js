// What this seat saw in private stays on show until its player has read it.
/** @import { Glimpse } from "../types" */
/** @import { SeatTable } from "./table.js" */
import { html, useState } from "../../../shared/html.js";
import { recall, remember } from "../../../shared/storage.js";
import { t, words } from "../../../shared/words.js";
import { spokenName } from "../names.js";
import { Cards } from "./hand.js";
import { nameOf } from "./table.js";
import { Task, useSettled } from "./task.js";

const CAPTIONS = {
  shown: words("{name} shows you this"),
  peeked: words("You see this in {name}’s hand"),
  exposed: words("{name} got a look at this"),
  received: words("{name} passes you this"),
  found: words("This is hidden in {room}"),
  envelope: words("Wrong! This is the truth"),
};

const MEANINGS = {
  shown: words("So it is not in the envelope."),
  peeked: words("So it is not in the envelope."),
  exposed: words("Nobody else saw, and nothing leaves your hand."),
  received: words("It is in your hand now."),
  found: words("So it is not in the envelope."),
  envelope: words("Tell nobody. You take no more turns, but you still show and pass cards."),
};

/**
 * @param {SeatTable} table
 * @returns {[Glimpse[], () => void]} the unread ones, and a way to mark them read
 */
export function useUnread(table) {
  const [, redraw] = useState({});
  const read = recall("mystery/read", { game: "", number: 0 });
  const unread = table.view.glimpses.filter(
    ({ number }) => read.game !== table.id || number > read.number,
  );
  const markRead = () => {
    remember("mystery/read", { game: table.id, number: unread[unread.length - 1].number });
    redraw({});
  };
  return [unread, markRead];
}

/** @param {{ table: SeatTable, glimpses: Glimpse[], onRead: () => void }} props */
export function Glimpses({ table, glimpses, onRead }) {
  const isSettled = useSettled();
  return html`<${Task}
    kind="glimpse"
    title=${t("For your eyes only")}
    button=${t("Got it")}
    onConfirm=${isSettled ? onRead : null}
  >
    ${glimpses.map(
      ({ number, how, cards, other, room }) =>
        html`<div class="m-glimpse panel stack centred rise" key=${number}>
          <h2>
            ${t(CAPTIONS[how], {
              name: other === null ? "" : nameOf(table, other),
              room: room === null ? "" : spokenName(room, table.view.options),
            })}
          </h2>
          <${Cards} table=${table} cards=${cards} />
          <p class="soft">${t(MEANINGS[how])}</p>
        </div>`,
    )}
  <//>`;
}
