// The finishes in a list of moves, each with figures of its own.

import { resultOf } from "../puzzle/run.js";

/** @import { Board } from "../puzzle/board.js" */
/** @import { Move, Result } from "../puzzle/run.js" */
/**
 * @typedef {object} Run
 * @property {Move[]} moves from the finish before, or the very beginning, to this finish
 * @property {Result} result
 * @property {boolean} isAfterReset the player had seen the board before the clock started
 */

/**
 * @param {Board} board
 * @param {Move[]} moves
 * @returns {Run[]} the first one first
 */
export function runsOf(board, moves) {
  const runs = [];
  let [begins, shots] = [0, 0];
  for (const [place, [at, kind]] of moves.entries()) {
    shots = kind === "reset" ? 0 : shots + Number(kind === "shot");
    if (shots < board.arrows.length) continue;
    const own = moves.slice(begins, (begins = place + 1));
    const isAfterReset = own.some((move) => move[1] === "reset");
    runs.push({ moves: own, result: resultOf(own, at), isAfterReset });
  }
  return runs;
}
