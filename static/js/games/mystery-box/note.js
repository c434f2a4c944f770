// The private question about an entry: which card was it? It need not be answered.
/** @import { Desk, Question } from "./desk.js" */
/** @import { Table } from "./table.js" */
/** @import { Note } from "./told" */
import { Icon } from "../../shared/art/icon.js";
import { Button } from "../../shared/button.js";
import { html, useState } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { Leaf, PictureTile } from "../boxes/parts.js";
import { CardTiles, Hidden, toggled } from "./card-tiles.js";
import { noteText, occasion, question } from "./wording.js";

/**
 * The cards that it could be by the seat's own account, with the rest a tap away.
 * @param {{ table: Table, likely: string[], chosen: (string | null)[], onPick: (card: string) => void }} props
 */
function Likely({ table, likely, chosen, onPick }) {
  const [isAll, setAll] = useState(!likely.length);
  const cards = table.deck.cards.filter(
    (card) => isAll || likely.includes(card) || chosen.includes(card),
  );
  return html`<${CardTiles} table=${table} cards=${cards} chosen=${chosen} onPick=${onPick}>
    ${
      cards.length < table.deck.cards.length &&
      html`<${PictureTile}
        picture=${html`<${Icon} name="cards" />`}
        label=${t("Another card")}
        onClick=${() => setAll(true)}
      />`
    }
  <//>`;
}

/** @param {{ desk: Desk, open: Question }} props */
export function NoteLeaf({ desk, open }) {
  const { table } = desk;
  const { entry, maybeAnother, hasGiven = false } = open;
  const { happening, id, part } = entry;
  const note = entry.note || { cards: [], gave: null, got: null };
  const isPass = part === "passed";
  const isPeek = happening.type === "peek";
  const isGiving = isPass && !hasGiven;
  const isTwo = open.isTwo || note.cards.length > 1;

  /** Half an answer goes into the leaf too, so that a reload finds it. @param {Partial<Note>} answer */
  const keep = (answer) => {
    const soFar = { ...note, ...answer };
    desk.send("note", { id, ...soFar, is_half: isPass && !soFar.got });
    desk.swap({ leaf: "note", entry: { ...entry, note: soFar }, hasGiven: isPass, isTwo });
  };
  /** @param {Partial<Note>} answer */
  const finish = (answer) => {
    desk.send("note", { id, ...note, ...answer });
    desk.close();
  };
  const carryOn = isGiving ? keep : finish;
  /** @param {string | null} card */
  const as = (card) =>
    isPass ? { [isGiving ? "gave" : "got"]: card } : { cards: card ? [card] : [] };
  /** @param {string} card */
  const onPick = (card) =>
    isPeek ? keep({ cards: toggled(note.cards, card).slice(isTwo ? -2 : -1) }) : carryOn(as(card));

  const passAgain = () => {
    desk.write({ leaf: "form", answers: { type: "pass" }, recent: table.view.next_id });
    desk.close();
  };
  // This seat has answered for the Pass in the log, so only they can say which one they mean.
  if (maybeAnother && entry.note) {
    return html`<${Leaf} title=${t("Another Pass?")} onBack=${desk.close}>
      <p>${t("That Pass is already in the log.")} ${noteText(entry, table)}</p>
      <${Button} onClick=${passAgain}>${t("We passed again")}<//>
      <${Button} onClick=${() => desk.swap({ leaf: "note", entry })}>${t("Change my answer")}<//>
    <//>`;
  }

  const chosen = isPass ? [hasGiven ? note.got : note.gave] : note.cards;
  const isAnswered = chosen.some(Boolean);
  const isMine = isPass ? isGiving : part === "showed";
  const choices =
    happening.type === "suggestion"
      ? html`<${CardTiles}
          ...${{ table, chosen, onPick }}
          cards=${[happening.suspect, happening.weapon, happening.room]}
        />`
      : html`<${Likely}
          key=${hasGiven}
          ...${{ table, chosen, onPick }}
          likely=${(isMine && table.view.hand) || []}
        />`;
  const privacy =
    table.view.help === "pencil" && !isPass && !isMine
      ? t("This stays private. In this game, you cross it off your notepad yourself.")
      : t("Only your notepad is told.");
  const passTitle = hasGiven ? t("Which card did you get?") : t("Which card did you give?");
  const foot =
    isPeek && isAnswered
      ? html`${
            !isTwo &&
            html`<${Button} onClick=${() => desk.swap({ ...open, isTwo: true })}
              >${t("Add a second card")}<//
            >`
          } <${Button} look="primary" onClick=${desk.close}>${t("Done")}<//>`
      : html`${isAnswered && html`<${Button} onClick=${() => carryOn(as(null))}>${t("Rub it out")}<//>`}
          <${Button} onClick=${() => carryOn({})}>${t("Skip")}<//>`;

  return html`<${Leaf}
    title=${isPass ? passTitle : question(entry)}
    onBack=${desk.close}
    foot=${foot}
  >
    ${
      maybeAnother
        ? html`<div class="notice spread">
            <p class="small">${t("That Pass is already in the log.")}</p>
            <${Button} look="small" onClick=${passAgain}>${t("We passed again")}<//>
          </div>`
        : html`<p class="small soft">
            <${Icon} name="lock" /> ${privacy}${" "}
            ${(!isPass || entry.next) && occasion(entry, table)}
          </p>`
    }
    ${table.hidden ? html`<${Hidden} />` : choices}
  <//>`;
}
