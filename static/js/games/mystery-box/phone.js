/** @import { Given } from "./table.js" */
import { html } from "../../shared/html.js";
import { useDraft } from "../../shared/storage.js";
import { t } from "../../shared/words.js";
import { Tabs } from "../boxes/parts.js";
import { AddLeaf, EntryLeaf, MissingPassLeaf } from "./correcting.js";
import { leafKey, useDesk } from "./desk.js";
import { Dock } from "./dock.js";
import { FormLeaf } from "./form.js";
import { HandLeaf } from "./hand.js";
import { LogTab } from "./log.js";
import { NoteLeaf } from "./note.js";
import { useAnnouncements } from "./pieces.js";
import { SeatingLeaf } from "./seating.js";
import { withBox } from "./table.js";
import { GuessTab, NotepadTab, TableTab } from "./tabs.js";

export const styles = [
  "js/games/boxes/box.css",
  "js/notepad/notepad.css",
  "js/games/mystery-box/phone.css",
];

const LEAVES = {
  form: FormLeaf,
  add: AddLeaf,
  entry: EntryLeaf,
  note: NoteLeaf,
  missing_pass: MissingPassLeaf,
  hand: HandLeaf,
  seating: SeatingLeaf,
};

/** @type {Record<string, typeof LogTab>} */
const TABS = { notepad: NotepadTab, guess: GuessTab, log: LogTab, table: TableTab };

/** @param {Given} given */
export function Phone(given) {
  const table = withBox(given);
  const desk = useDesk(table);
  const { top } = desk;
  const isSeated = table.seat !== null;
  const isOver = Boolean(table.result);
  const first = isSeated && !isOver ? "notepad" : "table";
  const [tab, setTab] = useDraft(`${table.id}/tab/${isOver}`, first);
  useAnnouncements(table);

  const tabs = {
    ...(isSeated && { notepad: t("Notepad") }),
    ...(table.guesses.length > 0 && { guess: t("Whodunit?") }),
    log: t("Log"),
    table: t("Table"),
  };
  const isReady = table.view.players.length > 1;
  // The tab stays drawn under a leaf, so that the notepad is there the moment that it closes.
  return html`<div class="box mystery-box">
    ${
      top
        ? html`<${LEAVES[top.leaf]} key=${leafKey(top)} desk=${desk} open=${top} />`
        : html`<h1 class="visually-hidden">${t("Cluedo, with your box")}</h1>
            <${Tabs} tabs=${tabs} tab=${tab} setTab=${setTab} />`
    }
    <div class="box-body stack" key=${tab} tabindex="0" hidden=${Boolean(top)}>
      ${isReady && html`<${TABS[tab]} desk=${desk} />`}
    </div>
    ${!top && desk.removed}
    ${isSeated && isReady && !isOver && html`<${Dock} key="dock" desk=${desk} isBusy=${Boolean(top)} />`}
  </div>`;
}
