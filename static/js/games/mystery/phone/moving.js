// Rolling, walking, and the Move action.
/** @import { TaskProps } from "./table.js" */
import { Die } from "../../../shared/art/die.js";
import { Picture } from "../../../shared/art/picture.js";
import { Button } from "../../../shared/button.js";
import { html } from "../../../shared/html.js";
import { t, tn, words } from "../../../shared/words.js";
import { hereOf } from "../standing.js";
import { theQuestion } from "../tale/telling.js";
import { Mansion } from "./mansion.js";
import { useClearedTag } from "./notes.js";
import { promptOf, say } from "./table.js";
import { Task } from "./task.js";

/** @typedef {TaskProps & { onAccuse: () => void }} TurnProps */

const SUMMONED = [
  words("{name} named you in a suggestion, so you start in {room}."),
  words("{names} named you in a suggestion, so you start in {room}."),
];

/** @param {() => void} onAccuse */
const accuseButton = (onAccuse) =>
  html`<${Button} data-value="accuse" onClick=${onAccuse}>${t("Accuse…")}<//>`;

/**
 * A suggestion moves the suspect it names, so a player may not be where they last walked.
 * @param {import("./table.js").SeatTable} table
 */
function summons(table) {
  const { active, characters } = table.view;
  const last = table.story
    .filter((line) =>
      line.type === "suggested"
        ? line.seat === active || line.suspect === characters[active]
        : line.type === "moved" && line.seat === active,
    )
    .pop();
  if (!last || last.type !== "suggested" || last.seat === active) return "";
  return say(table, last.seat, SUMMONED, { room: table.deck.spoken(last.room) });
}

/** @param {TurnProps} props */
export function Roll({ table, prompt, onAccuse }) {
  const roll = () => table.act(prompt);
  return html`<${Task}
    kind="roll"
    title=${t("Roll the die")}
    lead=${summons(table) || t("It says how far you may walk. Or accuse, if you have solved it.")}
    hint=${theQuestion(table.deck)}
    button=${t("Roll")}
    onConfirm=${roll}
    aside=${accuseButton(onAccuse)}
  >
    <button type="button" class="m-die" aria-label=${t("Roll the die")} onClick=${roll}>
      <${Die} value=${5} />
    </button>
  <//>`;
}

/** @param {TurnProps} props */
export function Walk({ table, prompt, onAccuse }) {
  const cleared = useClearedTag(table);
  const here = hereOf(table.view);
  const die = table.view.die || 0;
  const beyond = promptOf(table, "passage") ? table.deck.case.passages[here] : "";
  /** @param {string} room */
  function choose(room) {
    const way = room === here ? "stay" : room === beyond ? "passage" : "walk";
    table.act(promptOf(table, way) || prompt, way === "walk" ? { room } : {});
  }
  const signs = { [here]: t("Stay"), [beyond]: t("Passage") };
  /** @param {string} id */
  const note = (id) =>
    html`${cleared(id)}${signs[id] && html`<span class="m-tag">${signs[id]}</span>`}`;
  const count = table.view.rooms_with_cards.length;
  const hint = count
    ? t("{count} rooms hide a card. Stop in one to see it, and it gets a tick.", { count })
    : t("You can only ask about the room you are in, so choose one you have not ruled out.");
  const open = [...prompt.fields.room, here, beyond];
  return html`<${Task}
    kind="walk"
    title=${t("Choose a room")}
    lead=${tn("You rolled 1. Walk next door, or stay.", "You rolled {count}. Walk that far or less, or stay.", die)}
    hint=${hint}
    cue=${t("Tap a room")}
    aside=${accuseButton(onAccuse)}
  >
    <${Mansion} table=${table} choosing=${{ open, choose, note }}>
      <${Die} value=${die} label=${t("You rolled {die}", { die })} />
    <//>
  <//>`;
}

/** @param {TaskProps} props */
export function Move({ table, prompt }) {
  const note = useClearedTag(table);
  const { options } = table.view;
  /** @param {string} room */
  const choose = (room) => table.act(prompt, { room });
  return html`<${Task}
    kind="move"
    title=${t("Move anywhere")}
    lead=${
      options.move_suggests
        ? t("Go to any other room, and make another suggestion there.")
        : t("Go to any other room.")
    }
    hint=${t("No die this time: distance does not matter.")}
    cue=${t("Tap a room")}
  >
    <${Mansion} table=${table} choosing=${{ open: prompt.fields.room, choose, note }}>
      <${Picture} name="actions/move" />
    <//>
  <//>`;
}
