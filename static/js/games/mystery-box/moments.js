import { aside, news, remark } from "../../shared/remarks.js";

/** @import { Moments, Remarks } from "../../shared/remarks.js" */
/** @import { Happening, Line, View } from "./told" */

/** The envelope's three cards turn one by one. */
const ENVELOPE_MS = 1700;

/** @type {Moments<View, Line>} */
export const moments = {
  slides: () => [
    "explain_real_board",
    "explain_first_hit",
    "explain_noting_passes",
    "explain_logging",
  ],
  scene({ view, result }) {
    if (result) {
      const remarks = [
        result.envelope ? news("case_solved", result.winner) : news("case_unsolved"),
      ];
      return { key: "over", mood: "lobby", suspense: result.envelope ? ENVELOPE_MS : 0, remarks };
    }
    const [entry] = view.latest.slice(-1);
    // An entry that is uncovered when a later one is removed is old news.
    if (!entry || entry.id !== view.next_id - 1) return { key: "playing", mood: "thinking" };
    const { id, happening } = entry;
    const key = `entry ${id} ${happening.type === "challenge" && happening.verdict}`;
    return { key, mood: "thinking", remarks: onEntry(view, happening) };
  },
};

/** @param {View} view @param {Happening} happening @returns {Remarks} */
function onEntry({ face_up: faceUp }, happening) {
  switch (happening.type) {
    case "suggestion":
      return [
        happening.shown_by === null && remark("nobody_shows", happening.seat),
        aside("murder_suggested"),
        aside("suggested", happening.seat),
      ];
    case "challenge": {
      const { seat, claimer, verdict, card } = happening;
      if (claimer === null) return [aside("button_hit", seat)];
      if (verdict === "truth") return [remark("false_alarm", seat)];
      const isAgain = faceUp.some((laid) => laid.seat === claimer && laid.card !== card);
      return [isAgain && remark("caught_again", claimer), remark("lie_caught", claimer)];
    }
    case "accusation":
      return [remark("wrong_accusation", happening.seat)];
    case "pass":
      return [aside("cards_passed")];
    case "peek":
      return [aside("peeked", happening.seat)];
    default:
      return [];
  }
}
