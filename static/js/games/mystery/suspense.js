// When the TV gives its verdicts. The phones keep to the same times, so that none tells first.
/** @import { Numbered as Line } from "./cast.js" */
import { useEffect, useRef, useState } from "../../shared/html.js";

/** The pause before a verdict. */
export const SUSPENSE_MS = 1800;
const VERDICT_MS = 2400;
/** From one of the envelope's cards turning to the next. */
export const BEAT_MS = 900;
export const OPENING_MS = BEAT_MS * 4;

/** A scene gives way at once to any of these, for the table has moved on. */
export const SCENE_ENDERS = ["rolled", "suggested", "claimed"];

/**
 * The last of some lines to have one of these types.
 * @param {Line[]} lines
 * @param {string[]} types
 * @returns {Line | undefined}
 */
export const lastOf = (lines, types) => lines.filter((line) => types.includes(line.type)).pop();

/**
 * The lines told since this screen was opened. Only these are acted out.
 * @param {Line[]} story
 */
export function useFresh(story) {
  const openedAt = useRef(story.length ? story[story.length - 1].n : -1);
  return story.filter((line) => line.n > openedAt.current);
}

/**
 * How long the TV acts a line out. A right accusation's verdict is the opening of the envelope.
 * @param {Line} line
 */
export const sceneMs = (line) =>
  SUSPENSE_MS + (line.type === "accused" && line.is_right ? 0 : VERDICT_MS);

/**
 * The last challenge or accusation among some lines, unless the table has moved on since.
 * @param {Line[]} lines
 */
export function stagedIn(lines) {
  const last = lastOf(lines, ["challenged", "accused", ...SCENE_ENDERS]);
  return last && !SCENE_ENDERS.includes(last.type) ? last : null;
}

/**
 * The challenge or accusation that is being acted out, if any. It is worked out while drawing,
 * not in an effect, so that no verdict flashes up before its scene.
 * @param {Line[]} fresh
 * @param {(line: Line) => number} lengthOf in milliseconds
 */
export function useScene(fresh, lengthOf) {
  const [played, setPlayed] = useState(-1);
  const staged = stagedIn(fresh);
  const scene = staged && staged.n > played ? staged : null;
  useEffect(() => {
    if (!scene) return undefined;
    const timer = setTimeout(() => setPlayed(scene.n), lengthOf(scene));
    return () => clearTimeout(timer);
  }, [scene && scene.n]);
  return scene;
}
