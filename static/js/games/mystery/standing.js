// Where a game stands, as every screen asks it of the view.
/** @import { View } from "./told" */

/** Until somebody rolls or accuses. @param {View} view */
export const isOpening = ({ turn, phase }) => turn === 1 && phase.type === "roll";

/** The room of the detective whose turn it is. @param {View} view */
export const hereOf = ({ tokens, characters, active }) => tokens[characters[active]];

/** That detective, unless another must show them a card. @param {View} view */
export const moverOf = ({ phase, active }) => (phase.type === "show" ? phase.shower : active);

/** Null until the end, and if nobody solved it. @param {View} view */
export const winnerOf = ({ phase }) => (phase.type === "over" ? phase.winner : null);
