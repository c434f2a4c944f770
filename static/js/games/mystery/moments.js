// The opening, the confession and the escape cue their own lines, from their scenes.
import { aside, remark, streak } from "../../shared/remarks.js";
import { lastOf, OPENING_MS, SCENE_ENDERS, sceneMs, stagedIn } from "./suspense.js";

/** @import { Moments, Remarks, Sight } from "../../shared/remarks.js" */
/** @import { Challenged, Line, View } from "./told" */

const PASSING = [...SCENE_ENDERS, "moved", "unchallenged", "passed", "peeked"];
const LONG_CASE_TURNS = 30;

/** A host's own case may be about anything, so it has no small talk of its own. */
const SMALL_TALK = new Map([
  ["mansion", "murder_suggested"],
  ["quick", "murder_suggested"],
  ["cake", "cake_suggested"],
]);

/** @type {Moments<View, Line>} */
export const moments = {
  slides: () => [
    ...["explain_envelope", "explain_suggesting", "explain_showing", "explain_claiming"],
    ...["explain_secret_card", "explain_liar_button", "explain_accusing"],
  ],
  scene(sight) {
    const { story, result } = sight;
    // What follows a challenge tells how it came out, so he takes no notice while it is on stage.
    const staged = stagedIn(story);
    const line = staged || lastOf(story, PASSING);
    return {
      key: `line ${line && line.n}`,
      mood: result ? "lobby" : "thinking",
      suspense: staged ? sceneMs(staged) + (result ? OPENING_MS : 0) : 0,
      remarks: line && !result ? onLine(sight, line) : [],
    };
  },
};

/** @param {Sight<View, Line>} sight @param {Line} line @returns {Remarks} */
function onLine({ view, story }, line) {
  switch (line.type) {
    case "rolled":
      return [
        line.die === 1 && aside("rolled_low", line.seat),
        line.die === 6 && aside("rolled_high", line.seat),
        view.turn % LONG_CASE_TURNS === 0 && view.turn > 0 && remark("long_case"),
      ];
    case "moved":
      return [line.way === "passage" && aside("passage", line.seat)];
    case "suggested": {
      const smallTalk = SMALL_TALK.get(view.case || "");
      return [
        line.shower === null && remark("nobody_shows", line.seat),
        line.suspect === view.characters[line.seat] && aside("suspects_self", line.seat),
        smallTalk ? aside(smallTalk) : null,
        aside("suggested", line.seat),
      ];
    }
    case "unchallenged":
      return [aside("unchallenged", line.seat)];
    case "challenged":
      return onChallenge(
        line,
        story.filter((each) => each.type === "challenged"),
      );
    case "passed":
      return [aside("cards_passed")];
    case "peeked":
      return [aside("peeked", line.seat)];
    case "accused":
      return [remark("wrong_accusation", line.seat)];
    default:
      return [];
  }
}

/** @param {Challenged} challenge @param {Challenged[]} all so far, with this one */
function onChallenge({ seat, claimer, turned_up }, all) {
  if (turned_up !== "lie") return [remark("false_alarm", seat)];
  const lies = all.map((each) => each.turned_up === "lie");
  const times = all.filter((each, at) => lies[at] && each.claimer === claimer).length;
  return [
    streak(lies),
    times > 1 && remark("caught_again", claimer),
    remark("lie_caught", claimer),
  ];
}
