// What the TV acts out, and when. The table beneath always shows the game as it stands.
/** @import { Cast, Numbered, Table } from "../cast.js" */
import { play } from "../../../shared/art/sound.js";
import { useEffect } from "../../../shared/html.js";
import { announce, useNewLines } from "../../../shared/story.js";
import { sentence } from "../story.js";
import { lastOf, sceneMs, useFresh, useScene } from "../suspense.js";

/**
 * What every part of the TV is given. `fresh` is the lines to act out.
 * @typedef {Pick<Table, "view" | "deck"> & { table: Table, cast: Cast, fresh: Numbered[] }} Show
 */
/** @typedef {Parameters<typeof play>[0]} Sound */

/** @type {Record<string, Sound>} */
const SOUNDS = {
  rolled: "die",
  suggested: "card",
  shown: "card",
  claimed: "wanted",
  forfeited: "card",
  peeked: "card",
  passed: "card",
};

/**
 * Play sounds at set times after a component appears. Those still to come leave with it.
 * @param {[ms: number, sound: Sound][]} sounds
 */
export function useSounds(sounds) {
  useEffect(() => {
    const timers = sounds.map(([ms, sound]) => setTimeout(() => play(sound), ms));
    return () => timers.forEach(clearTimeout);
  }, []);
}

/**
 * @param {Table} table
 * @param {Cast} cast
 */
export function useTheatre({ story }, cast) {
  const fresh = useFresh(story);
  useNewLines(story, (lines) => {
    const heard = lastOf(lines, Object.keys(SOUNDS));
    if (heard) play(SOUNDS[heard.type]);
    announce(lines.map((line) => sentence(line, cast)).join(" "));
  });
  return { fresh, scene: useScene(fresh, sceneMs) };
}
