// All that the TV shows, for a phone that cannot see it.
/** @import { Table } from "./table.js" */
import { Picture } from "../../../shared/art/picture.js";
import { html } from "../../../shared/html.js";
import { usePage } from "../../../shared/page.js";
import { t, tn } from "../../../shared/words.js";
import { Portrait } from "../portrait.js";
import { Cards } from "./hand.js";
import { Mansion } from "./mansion.js";
import { Story } from "./so-far.js";
import { nameOf } from "./table.js";

/** @param {{ table: Table }} props */
export function Overview({ table }) {
  const { characters, hand_sizes: sizes, out, face_up: faceUp } = table.view;
  const found = Object.values(table.view.room_cards || {});
  const history = usePage(table, "history");
  return html`<section class="m-overview stack">
    <h1 class="visually-hidden">${t("Table")}</h1>
    <${Mansion} table=${table}><${Picture} name="envelope" /><//>
    <h2 class="eyebrow ornament">${t("In turn order")}</h2>
    <ol class="stack">
      ${characters.map(
        (character, seat) =>
          html`<li class="m-seat">
            <${Portrait} table=${table} seat=${seat} />
            <span>
              <b class="name">${nameOf(table, seat)}</b>
              <span class="name soft small">${table.deck.name(character)}</span>
            </span>
            ${out.includes(seat) && html`<span class="chip warn">${t("Out")}</span>`}
            <span class="chip">${tn("{count} card", "{count} cards", sizes[seat])}</span>
          </li>`,
      )}
    </ol>
    <h2 class="eyebrow ornament">${t("Interrogation Room")}</h2>
    ${
      faceUp.length
        ? html`<${Cards} table=${table} cards=${faceUp} />`
        : html`<p class="soft centred">${t("A caught liar’s card will lie here, face up.")}</p>`
    }
    ${
      found.length > 0 &&
      html`<h2 class="eyebrow ornament">${t("Found in the rooms")}</h2>
        <${Cards} table=${table} cards=${found} isSecret />`
    }
    <h2 class="eyebrow ornament">${t("The story so far")}</h2>
    <${Story} table=${table} lines=${history ? history.lines : table.story} />
  </section>`;
}
