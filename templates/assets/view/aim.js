// Which arrow a player means: by a point on the board, or by a cursor key.

import { head } from "../puzzle/board.js";

/** @import { Position } from "../puzzle/rules.js" */

const REACH = 0.65; // squares: from the middle of an empty square to its side, but not its corner
const CLEARLY_NEARER = 0.4;

/**
 * The arrow whose square holds the point, or failing that the only one close to it.
 * @param {Position} position
 * @param {number} x in squares
 * @param {number} y
 */
export function arrowNear(position, x, y) {
  const under = position.at([Math.floor(x), Math.floor(y)]);
  if (under !== null) return under;
  /** @type {(from: number, to: number) => number} */
  const gap = (from, to) => Math.max(0, Math.abs(to + 0.5 - from) - 0.5);
  const [nearest, next] = [...position.remaining]
    .map((index) => {
      const squares = position.board.arrows[index];
      return {
        index,
        far: Math.min(...squares.map((s) => Math.hypot(gap(x, s[0]), gap(y, s[1])))),
      };
    })
    .filter(({ far }) => far <= REACH)
    .sort((a, b) => a.far - b.far);
  return nearest && (!next || next.far - nearest.far >= CLEARLY_NEARER) ? nearest.index : null;
}

/**
 * The arrow whose head is nearest to this one's: in one direction, or in any.
 * @param {Position} position
 * @param {number} from
 * @param {number[]} [step]
 */
export function neighbour(position, from, step) {
  const { arrows } = position.board;
  const [fromX, fromY] = head(arrows[from]);
  /** @param {number} index */
  function distance(index) {
    const [x, y] = [head(arrows[index])[0] - fromX, head(arrows[index])[1] - fromY];
    if (!step) return Math.hypot(x, y);
    const forward = x * step[0] + y * step[1];
    return forward > 0 ? forward + 2 * Math.abs(x * step[1] - y * step[0]) : Infinity;
  }
  const choices = [...position.remaining].filter((index) => distance(index) < Infinity);
  return choices.sort((a, b) => distance(a) - distance(b)).at(0) ?? null;
}
