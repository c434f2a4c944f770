/** @import { TaskProps } from "./table.js" */
import { html } from "../../../shared/html.js";
import { t, words } from "../../../shared/words.js";
import { hereOf } from "../standing.js";
import { useClearedTag } from "./notes.js";
import { draftKey } from "./table.js";
import { Task } from "./task.js";
import { TrioPicker, useTrio } from "./trio.js";

/** @param {TaskProps} props */
export function Suggest({ table, prompt }) {
  const draft = useTrio(
    draftKey({ table, prompt }),
    { room: hereOf(table.view) },
    ({ suspect, weapon }) => table.act(prompt, { suspect, weapon }),
  );
  const note = useClearedTag(table);
  return html`<${Task}
    kind="suggest"
    title=${t("Make a suggestion")}
    lead=${t("The first player with one of the three must show it to you.")}
    hint=${t("A suggestion risks nothing. Name cards you have not seen, or your own to mislead.")}
    cue=${draft.asking === "suspect" ? t("Tap a suspect") : table.deck.t(words("Tap a weapon"))}
  >
    <${TrioPicker} table=${table} draft=${draft} note=${note} fixed="room" />
  <//>`;
}
