// Small things that the phone and the TV both draw.
/** @import { Table } from "./table.js" */
/** @import { Happening } from "./told" */
import { Avatar } from "../../shared/art/avatar.js";
import { Card } from "../../shared/art/card.js";
import { Picture } from "../../shared/art/picture.js";
import { html } from "../../shared/html.js";
import { useTelling } from "../../shared/telling.js";
import { t, tn } from "../../shared/words.js";
import { sentence } from "./wording.js";

/** @param {{ table: Table, cards: string[] }} props */
export function Cards({ table: { deck }, cards }) {
  return html`<div class="cards">
    ${cards.map((id) => html`<${Card} key=${id} class="rise" ...${deck.card(id)} />`)}
  </div>`;
}

/** @param {{ table: Table }} props */
export function FaceUp({ table }) {
  const cards = table.view.face_up.map(({ card }) => card);
  return cards.length
    ? html`<${Cards} table=${table} cards=${cards} />`
    : html`<p class="soft centred">${t("A caught liar’s card will lie here, face up.")}</p>`;
}

/** The picture beside a line of the log. @param {{ table: Table, happening: Happening }} props */
export function Emblem({ table, happening }) {
  return happening.type === "pass"
    ? html`<${Picture} name="actions/pass" />`
    : html`<${Avatar} ...${table.people[happening.seat]} />`;
}

/** In turn order. @param {{ table: Table }} props */
export function Players({ table }) {
  const { people } = table;
  return html`<ol class="box-list box-players">
    ${table.view.seating.order.map((seat) => {
      const { cards, caught, false_alarms, is_out } = table.view.players[seat];
      return html`<li class="box-row">
        <${Avatar} ...${people[seat]} />
        ${is_out && html`<span class="chip warn box-stamp">${t("Out")}</span>`}
        <span class="box-words">
          <span class="spread">
            <b class="name">${people[seat].name}</b>
            <span class="chip">${tn("{count} card", "{count} cards", cards)}</span>
          </span>
          <small>
            ${tn("{count} lie caught", "{count} lies caught", caught)}${" · "}
            ${tn("{count} false alarm", "{count} false alarms", false_alarms)}
          </small>
        </span>
      </li>`;
    })}
  </ol>`;
}

/** Have a screen reader say each new or corrected entry. @param {Table} table */
export function useAnnouncements(table) {
  useTelling(table.story, (line) => {
    const isNews = line.type === "Logged" || line.type === "LiarHit" || line.type === "Corrected";
    const entry = isNews && table.view.latest.find(({ id }) => id === line.id);
    return entry ? sentence(entry.happening, table) : "";
  });
}
