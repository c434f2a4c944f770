// Chooses the one thing that the Play page asks for, and what goes around it.
/** @import { SeatTable, Table, TaskProps } from "./table.js" */
import { html } from "../../../shared/html.js";
import { useDraft } from "../../../shared/storage.js";
import { isOpening } from "../standing.js";
import { Accuse } from "./accusing.js";
import { Claim } from "./claiming.js";
import { Forfeit, Pass, Show } from "./giving.js";
import { Glimpses, useUnread } from "./glimpses.js";
import { Watching } from "./guessing.js";
import { Hand } from "./hand.js";
import { Hunch, Invitation, mayHunch } from "./hunch.js";
import { LiarWindow, facesClaim } from "./liar.js";
import { Move, Roll, Walk } from "./moving.js";
import { Peek, Pick } from "./peeking.js";
import { Suggest } from "./suggesting.js";
import { promptOf } from "./table.js";
import { Opening } from "./tale.js";
import { Covered } from "./task.js";

/** @type {Record<string, (props: TaskProps & { onAccuse: () => void }) => any>} */
const TASKS = {
  roll: Roll,
  walk: Walk,
  suggest: Suggest,
  show: Show,
  claim: Claim,
  forfeit: Forfeit,
  move: Move,
  pass: Pass,
  peek: Peek,
  pick: Pick,
};
const SECRET_TASKS = ["show", "claim", "forfeit", "pass"];
const TASKS_THAT_SHOW_THE_HAND = ["show", "forfeit", "pass"];

/** @param {{ table: Table }} props */
export function Play({ table }) {
  if (table.seat === null) {
    return html`<${Watching} table=${table} />`;
  }
  return html`<${Seated} table=${table} />`;
}

/** @param {{ table: SeatTable }} props */
function Seated({ table }) {
  const [unread, markRead] = useUnread(table);
  const prompt = table.prompts.find(({ kind }) => kind in TASKS);
  // A task puts an open hunch aside, and so does one's own turn, where a stray tap is final.
  const wait = table.view.active === table.seat ? table.view.turn : "";
  const [isOpen, setOpen] = useDraft(`${table.id}/hunching/${prompt ? prompt.key : wait}`, false);
  const [isAccusing, setAccusing] = useDraft(`${table.id}/accusing/${table.view.turn}`, false);
  const accusation = promptOf(table, "accuse");
  const hand = html`<${Hand} key="hand" table=${table} />`;

  // The Liar button is against the clock, and a form needs the whole page, so unread cards wait.
  if (facesClaim(table)) return html`<${LiarWindow} table=${table} />${hand}`;
  if (accusation && isAccusing) {
    const back = () => setAccusing(false);
    return html`<${Accuse} table=${table} prompt=${accusation} onBack=${back} />${hand}`;
  }
  if (isOpen && mayHunch(table)) {
    return html`<${Hunch} table=${table} onBack=${() => setOpen(false)} />${hand}`;
  }

  const seen =
    unread.length > 0 &&
    !table.hidden &&
    html`<${Glimpses} table=${table} glimpses=${unread} isSmall=${!!prompt} onRead=${markRead} />`;
  const invitation = html`<${Invitation} table=${table} onOpen=${() => setOpen(true)} />`;
  const isCovered =
    table.hidden && (prompt ? SECRET_TASKS.includes(prompt.kind) : unread.length > 0);
  if (!prompt) {
    return html`${seen}<${isCovered ? Covered : Watching} table=${table} />${invitation}${hand}`;
  }
  const task = html`<${isCovered ? Covered : TASKS[prompt.kind]}
    key=${prompt.key}
    table=${table}
    prompt=${prompt}
    onAccuse=${() => setAccusing(true)}
  />`;
  const opening = isOpening(table.view) && html`<${Opening} table=${table} />`;
  return html`${seen}${task}${opening}${!TASKS_THAT_SHOW_THE_HAND.includes(prompt.kind) && hand}${invitation}`;
}
