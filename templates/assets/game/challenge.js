// A finished run in a link's fragment: "#race=FORMAT.FINGERPRINT.HINTS.MOVES.CHECK".

import { fingerprint } from "../puzzle/board.js";
import { readMoves, writeMoves } from "../puzzle/run-text.js";
import { RUN_FORMAT, attempt, replay, resultOf } from "../puzzle/run.js";

/** @import { Board } from "../puzzle/board.js" */
/** @import { Move, Result } from "../puzzle/run.js" */

const MAX_LENGTH = 20000;
const FRAGMENT = /^#race=((\d+)\.([\da-f]{16})\.(\d{1,6})\.([\w-]+))\.(\w+)$/;

/**
 * A replay can't tell that a time was garbled on the way. This can.
 * @param {string} text
 */
const check = (text) =>
  [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 1679609, 0).toString(36);

/**
 * @param {Board} board
 * @param {Move[]} moves
 */
export function writeChallenge(board, moves) {
  const { hints } = resultOf(moves, 0);
  const text = [RUN_FORMAT, fingerprint(board), hints, writeMoves(attempt(moves))].join(".");
  return `#race=${text}.${check(text)}`;
}

/**
 * @param {Board} board
 * @param {string} fragment
 * @returns {{moves: Move[], result: Result} | {fault: "damaged" | "newer" | "other_board"}}
 */
export function readChallenge(board, fragment) {
  const found = fragment.length <= MAX_LENGTH && FRAGMENT.exec(fragment);
  if (!found || check(found[1]) !== found[6]) return { fault: "damaged" };
  const [format, print, hints, text] = found.slice(2);
  if (Number(format) > RUN_FORMAT) return { fault: "newer" };
  if (print !== fingerprint(board)) return { fault: "other_board" };
  const moves = readMoves(text);
  if (!moves || replay(board, moves)?.remaining.size !== 0) return { fault: "damaged" };
  const [played] = moves[moves.length - 1];
  return { moves, result: { ...resultOf(moves, played), hints: Number(hints) } };
}
