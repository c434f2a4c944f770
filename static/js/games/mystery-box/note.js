// The private question about an entry: which card was it? It need not be answered.
/** @import { Desk, Note, Question } from "./types" */
import { Icon } from "../../art/icon.js";
import { Leaf } from "../../box/parts.js";
import { html, useState } from "../../shared/html.js";
import { t } from "../../shared/words.js";
import { EVIDENCE } from "../mystery/contents.js";
import { CardTiles, Hidden, toggled } from "./pieces.js";
import { question, sentence } from "./wording.js";

/**
 * The cards that it could be by the seat's own account, with the rest a tap away.
 * @param {{ desk: Desk, likely: string[], chosen: (string | null)[], onPick: (card: string) => void }} props
 */
function Likely({ desk, likely, chosen, onPick }) {
  const [isAll, setAll] = useState(!likely.length);
  const cards = EVIDENCE.filter((card) => isAll || likely.includes(card) || chosen.includes(card));
  return html`<${CardTiles} table=${desk.table} cards=${cards} chosen=${chosen} onPick=${onPick}>
    ${
      cards.length < EVIDENCE.length &&
      html`<button type="button" class="tile" onClick=${() => setAll(true)}>
        <${Icon} name="cards" /> <span>${t("Another card")}</span>
      </button>`
    }
  <//>`;
}

/** @param {{ desk: Desk, open: Question }} props */
export function NoteLeaf({ desk, open }) {
  const { table } = desk;
  const { entry, maybeAnother, hasGiven = false } = open;
  const { happening, id, part } = entry;
  const note = entry.note || { cards: [], gave: null, got: null };
  const hand = table.view.hand || [];

  /** @param {Partial<Note>} answer */
  const send = (answer) => table.enter("note", { id, ...note, ...answer });
  /** Half an answer goes into the leaf too, so that a reload finds it. @param {Partial<Note>} answer */
  const keep = (answer) => {
    send(answer);
    const soFar = { ...entry, note: { ...note, ...answer } };
    desk.swap({ ...open, entry: soFar, hasGiven: "gave" in answer });
  };
  /** @param {Partial<Note>} answer */
  const finish = (answer) => {
    send(answer);
    desk.swap();
  };

  const isPass = part === "passed";
  const isPeek = happening.type === "peek";
  /** @param {string} card */
  const onPick = (card) => {
    if (isPass) return hasGiven ? finish({ got: card }) : keep({ gave: card });
    // Some tables peek at two cards.
    return isPeek
      ? keep({ cards: toggled(note.cards, card).slice(-2) })
      : finish({ cards: [card] });
  };
  const skip = () =>
    isPass && !hasGiven ? keep({ gave: null }) : finish({ cards: [], got: null });

  const chosen = isPass ? [hasGiven ? note.got : note.gave] : note.cards;
  const isMine = isPass ? !hasGiven : part === "showed";
  const choices =
    happening.type === "suggestion"
      ? html`<${CardTiles}
          ...${{ table, chosen, onPick }}
          cards=${[happening.suspect, happening.weapon, happening.room]}
        />`
      : html`<${Likely}
          key=${hasGiven}
          ...${{ desk, chosen, onPick }}
          likely=${isMine ? hand : []}
        />`;
  const passAgain = () => {
    desk.write({ leaf: "form", answers: { type: "pass" }, recent: table.view.next_id });
    desk.swap();
  };
  const privacy =
    table.view.help === "pencil" && !isPass && !isMine
      ? t("This stays private. In this game, you cross it off your notepad yourself.")
      : t("Only your notepad is told.");
  const passTitle = hasGiven ? t("Which card did you get?") : t("Which card did you give?");
  const foot =
    isPeek && note.cards.length
      ? html`<button type="button" class="button primary" onClick=${() => desk.swap()}>
          ${t("Done")}
        </button>`
      : html`<button type="button" class="button" onClick=${skip}>${t("Skip")}</button>`;

  return html`<${Leaf}
    title=${isPass ? passTitle : question(entry)}
    onBack=${() => desk.swap()}
    foot=${foot}
  >
    ${
      maybeAnother && !hasGiven
        ? html`<div class="notice spread">
            <p class="small">${t("That Pass is already in the log.")}</p>
            <button type="button" class="button small" onClick=${passAgain}>
              ${t("We passed again")}
            </button>
          </div>`
        : html`<p class="small soft">
            <${Icon} name="lock" /> ${privacy}${" "} ${!isPass && sentence(happening, table)}
          </p>`
    }
    ${table.hidden ? html`<${Hidden} />` : choices}
  <//>`;
}
