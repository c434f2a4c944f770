// What is in the box: the Evidence cards by id, and the plan of the mansion.

/**
 * Each room's column, row and columns spanned, on the TV and on a phone alike.
 * They form a ring, listed clockwise, with a secret passage from each corner.
 * @type {Record<string, number[]>}
 */
export const FLOOR_PLAN = {
  kitchen: [0, 2, 1],
  ballroom: [0, 1, 1],
  conservatory: [0, 0, 1],
  billiard: [1, 0, 1],
  library: [2, 0, 1],
  study: [3, 0, 1],
  hall: [3, 1, 1],
  lounge: [3, 2, 1],
  dining: [1, 2, 2],
};
/** The Interrogation Room, inside the ring. */
export const MIDDLE = [1, 1, 2];

/** @type {Record<string, string>} */
export const PASSAGES = {
  kitchen: "study",
  study: "kitchen",
  conservatory: "lounge",
  lounge: "conservatory",
};

export const SUSPECTS = ["scarlett", "mustard", "orchid", "green", "peacock", "plum"];
export const WEAPONS = ["candlestick", "dagger", "pipe", "revolver", "rope", "wrench"];
export const ROOMS = Object.keys(FLOOR_PLAN);
export const KINDS = { suspect: SUSPECTS, weapon: WEAPONS, room: ROOMS };
export const EVIDENCE = [...SUSPECTS, ...WEAPONS, ...ROOMS];
