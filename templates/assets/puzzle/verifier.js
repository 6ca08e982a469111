// The check of a board that a person made. generator/puzzle/verifier.py also gives the reason.

import { lane } from "./board.js";

/** @import { Board } from "./board.js" */

/**
 * The waves that clear the board, or null if it is malformed or jams. Each arrow is taken to be
 * two or more side-by-side squares, as those from a link or from the generator must be.
 * @param {Board} board
 */
export function solve(board) {
  const { width, height, arrows } = board;
  const owners = Array(width * height).fill(-1);
  for (const [index, arrow] of arrows.entries()) {
    for (const [x, y] of arrow) {
      if (x < 0 || x >= width || owners[y * width + x] !== -1) return null;
      owners[y * width + x] = index;
    }
  }
  // An arrow that points at its own shaft waits for itself, and so jams.
  const ahead = arrows.map((arrow) => lane(board, arrow).map(([x, y]) => owners[y * width + x]));
  const waiting = new Set(arrows.keys());
  const waves = [];
  while (waiting.size) {
    const wave = [...waiting].filter((index) => !ahead[index].some((other) => waiting.has(other)));
    if (!wave.length) return null;
    for (const index of wave) waiting.delete(index);
    waves.push(wave);
  }
  return waves;
}

/** @param {Board} board */
export const canBeCleared = (board) => Boolean(solve(board)?.length);
