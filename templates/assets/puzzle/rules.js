// The rules of play: which arrows are left, and what stands in whose way.

import { lane } from "./board.js";

/** @import { Board, Square } from "./board.js" */

/** A board part-way through a game. Arrows are named by their index in the board. */
export class Position {
  #owners;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.remaining = new Set(board.arrows.keys());
    this.#owners = new Map(
      board.arrows.flatMap((arrow, index) => arrow.map((square) => [String(square), index])),
    );
  }

  /**
   * The arrow that lies on a square now, if any.
   * @param {Square} square
   */
  at(square) {
    const index = this.#owners.get(String(square));
    return index !== undefined && this.remaining.has(index) ? index : null;
  }

  /**
   * The nearest other arrow in this one's lane, and the empty squares before it. Null if free.
   * @param {number} index
   */
  blocker(index) {
    for (const [gap, square] of lane(this.board, this.board.arrows[index]).entries()) {
      const other = this.at(square);
      if (other !== null && other !== index) return { index: other, gap };
    }
    return null;
  }

  free() {
    return [...this.remaining].filter((index) => !this.blocker(index));
  }

  /** @param {number} index */
  shoot(index) {
    this.remaining.delete(index);
  }
}
