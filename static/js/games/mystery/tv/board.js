/** @import { Show } from "./theatre.js" */
import { colourOf } from "../../../shared/art/avatar.js";
import { Card } from "../../../shared/art/card.js";
import { Icon } from "../../../shared/art/icon.js";
import { Picture, usePicture } from "../../../shared/art/picture.js";
import { html, useMemo } from "../../../shared/html.js";
import { language, t } from "../../../shared/words.js";
import { cellOf, MIDDLE } from "../floor-plan.js";
import { hereOf } from "../standing.js";
import { Pieces } from "./pieces.js";
import { doorSide, roomStyle } from "./plan.js";

const LONG_NAME = 16;
const MOST_LARGE_SLIPS = 6;
const MOST_NAMED_SLIPS = 10;

/** @param {Show} show */
export function Board(show) {
  const { view, deck, table } = show;
  // Most frames change no room. Given the same elements again, Preact passes over them.
  const { characters, rooms_with_cards, searched } = view;
  const shown = [hereOf(view), rooms_with_cards, searched, table.seats.map((seat) => seat.name)];
  const rooms = useMemo(
    () => deck.kinds.room.map((room) => html`<${Room} key=${room} room=${room} ...${show} />`),
    [JSON.stringify([shown, characters, view.options]), language()],
  );
  return html`<section class="mansion" aria-label=${deck.title}>
    ${rooms}
    <${InterrogationRoom} ...${show} />
    <${Pieces} ...${show} />
  </section>`;
}

/** @param {Show & { room: string }} props */
function Room({ room, view, deck, cast }) {
  const [ring, { passages }] = [deck.kinds.room, deck.case];
  const [cell, next] = [room, ring[(ring.indexOf(room) + 1) % ring.length]].map((each) =>
    cellOf(each, ring),
  );
  const isLit = hereOf(view) === room;
  const passage = passages[room];
  const pair = ring
    .filter((each) => passages[each])
    .findIndex((end) => [room, passage].includes(end));
  const name = deck.name(room);
  const { src, isPhoto } = usePicture(deck.picture(room));
  return html`<div
    class="mansion-room ${isLit ? "lit" : ""}"
    data-room=${room}
    style=${roomStyle(cell)}
  >
    ${isPhoto && html`<span class="mansion-walls" style=${{ backgroundImage: `url(${src})` }} />`}
    <${Picture} name=${deck.picture(room)} />
    <span class="mansion-door ${doorSide(cell, next)}" />
    <h2 class="mansion-plate name ${name.length > LONG_NAME ? "long" : ""}">${name}</h2>
    ${
      passage &&
      html`<p class="mansion-passage ${pair % 2 ? "" : "odd"}">
        <${Icon} name="stairs" />
        <${Icon} name="right" />
        <span class="name" aria-hidden="true">${deck.name(passage)}</span>
        <span class="visually-hidden">
          ${t("A secret passage leads to {room}.", { room: deck.spoken(passage) })}
        </span>
      </p>`
    }
    ${
      view.rooms_with_cards.includes(room) &&
      html`<${Card} faceDown label=${t("A card lies hidden there.")} />`
    }
    <span class="mansion-searches">
      ${view.searched.map(
        (rooms, seat) =>
          rooms.includes(room) &&
          html`<span
            role="img"
            aria-label=${t("Searched by {name}", { name: cast.seatName(seat) })}
            style=${{ background: colourOf(deck.token(view.characters[seat]).character) }}
          >
            <${Icon} name="check" />
          </span>`,
      )}
    </span>
  </div>`;
}

/** @param {Show} show */
function InterrogationRoom({ view: { face_up: cards }, deck }) {
  const size = cards.length > MOST_LARGE_SLIPS ? "many" : "few";
  const isNamed = cards.length <= MOST_NAMED_SLIPS;
  return html`<div class="mansion-interrogation" style=${roomStyle(MIDDLE)}>
    <h2 class="eyebrow">${t("Interrogation Room")}</h2>
    ${
      cards.length
        ? html`<ul class="mansion-slips ${isNamed ? size : "unnamed"}">
            ${cards.map(
              (card) =>
                html`<li key=${card} data-card=${card}>
                  <${Picture} name=${deck.picture(card)} />
                  <span class=${isNamed ? "name" : "visually-hidden"}>${deck.name(card)}</span>
                </li>`,
            )}
          </ul>`
        : html`<div class="mansion-vacant">
            <${Picture} name="lie" />
            <p class="soft">${t("Caught liars lay a card here, for all to see.")}</p>
          </div>`
    }
  </div>`;
}
