// A board under construction. The twin of generator/puzzle/draft.py, which explains the words
// and proves that `settled` followed by `waiting` is always an order that clears the board.

import { quotient } from "./builtins.js";

/** @import { Arrow } from "./board.js" */
/** @import { Level } from "./levels.js" */

/**
 * A row or column as seen from one edge. The arrows that belong to it point at that edge.
 * @typedef {object} Line
 * @property {number} direction 0 to 3: up, right, down, left
 * @property {number} edge its first square
 * @property {number} step from one square to the next, away from the edge
 * @property {number} front its first square that is not settled
 * @property {number} wave the latest wave among the squares before the front
 * @property {number} key the nearest square with that wave: it would free an arrow at the front
 */

/**
 * An arrow in a draft, head first.
 * @typedef {{line: Line, squares: number[]}} Piece
 */

export class Draft {
  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    const { size } = level;
    const stride = (this.stride = size + 2);
    this.steps = [stride, -1, -stride, 1]; // from head to neck, by direction
    /** @type {Line[]} */
    this.lines = []; // in fours, from the top left to the bottom right
    /** @type {Line[][]} */
    this.linesAt = Array.from({ length: stride * stride }, () => []);
    for (let i = 1; i <= size; i++) {
      const edges = [stride + i, i * stride + size, size * stride + i, i * stride + 1];
      for (const [direction, edge] of edges.entries()) {
        const line = { direction, edge, step: this.steps[direction], front: edge, wave: 0, key: 0 };
        this.lines.push(line);
        for (let depth = 0; depth < size; depth++)
          this.linesAt[edge + depth * line.step].push(line);
      }
    }
    /** @type {number[]} */
    this.empty = this.linesAt.map((lines) => (lines.length ? 1 : 0));
    /** @type {(Piece | null)[]} */
    this.pieceAt = this.empty.map(() => null);
    this.waveAt = this.empty.map(() => 0); // 0 unless the square is settled
    /** @type {Piece[]} */
    this.settled = [];
    /** @type {Piece[]} */
    this.waiting = [];
    this.room = size * size; // empty squares
    this.pointing = [0, 0, 0, 0]; // arrows, by direction
    /** @type {Set<number>} */
    this.exits = new Set(); // the heads that point straight off the edge
    this.waves = 0;
  }

  /** @param {Piece} piece */
  place(piece) {
    this.room -= piece.squares.length;
    this.pointing[piece.line.direction] += 1;
    if (piece.squares[0] === piece.line.edge) this.exits.add(piece.squares[0]);
    for (const square of piece.squares) [this.empty[square], this.pieceAt[square]] = [0, piece];
    this.waiting.unshift(piece);
    if (piece.squares[0] === piece.line.front) this.#settle([piece]);
  }

  /**
   * Take an arrow off. That may leave a gap in settled lanes, so settling starts afresh.
   * @param {Piece} piece
   */
  lift(piece) {
    this.room += piece.squares.length;
    this.pointing[piece.line.direction] -= 1;
    this.exits.delete(piece.squares[0]);
    for (const square of piece.squares) [this.empty[square], this.pieceAt[square]] = [1, null];
    [this.settled, this.waiting] = [[], this.order().filter((other) => other !== piece)];
    this.waveAt.fill(0);
    this.waves = 0;
    for (const line of this.lines) [line.front, line.wave, line.key] = [line.edge, 0, 0];
    this.#settle(this.waiting.filter((other) => this.exits.has(other.squares[0])));
  }

  order() {
    return this.settled.concat(this.waiting);
  }

  /** @returns {Arrow[]} */
  arrows() {
    const { stride } = this;
    return this.order().map(({ squares }) =>
      [...squares].reverse().map((square) => [(square % stride) - 1, quotient(square, stride) - 1]),
    );
  }

  longArrows() {
    const [least] = this.level.longLength;
    return this.order().filter((piece) => piece.squares.length >= least);
  }

  /**
   * As much of the total as is covered of the board, rounded down.
   * @param {number} total
   */
  shareOf(total) {
    const area = this.level.size ** 2;
    return quotient(total * (area - this.room), area);
  }

  /**
   * Is there room for a head here, and for the square behind it that gives its direction?
   * @param {Line} line
   * @param {number} head
   */
  fits(line, head) {
    return this.empty[head] && this.empty[head + line.step];
  }

  /**
   * The line's arrow with its head on this square, if there is one.
   * @param {Line} line
   * @param {number} head
   */
  waiter(line, head) {
    const piece = this.pieceAt[head];
    return piece && piece.line === line && piece.squares[0] === head ? piece : null;
  }

  /** @param {number} square */
  beside(square) {
    return this.steps.map((step) => this.pieceAt[square + step]).filter((piece) => piece !== null);
  }

  /**
   * @param {number} one
   * @param {number} other
   */
  distance(one, other) {
    const { stride } = this;
    const across = (one % stride) - (other % stride);
    return Math.abs(across) + Math.abs(quotient(one, stride) - quotient(other, stride));
  }

  /**
   * The line's front, wave and key, once the front has passed all the settled squares.
   * @param {Line} line
   */
  look(line) {
    let { front, wave, key } = line;
    for (let passed; (passed = this.waveAt[front]); front += line.step) {
      if (passed >= wave) {
        wave = passed;
        key = front;
      }
    }
    return { front, wave, key };
  }

  /**
   * Settle these arrows, then those whose lanes they complete, and so on.
   * @param {Piece[]} ready
   */
  #settle(ready) {
    for (const piece of ready) {
      this.waiting.splice(this.waiting.indexOf(piece), 1);
      this.settled.push(piece);
      const wave = piece.line.wave + 1;
      this.waves = Math.max(this.waves, wave);
      for (const square of piece.squares) this.waveAt[square] = wave;
      for (const square of piece.squares) {
        for (const line of this.linesAt[square]) {
          if (line.front !== square) continue;
          ({ front: line.front, wave: line.wave, key: line.key } = this.look(line));
          const waiter = this.waiter(line, line.front);
          if (waiter) ready.push(waiter);
        }
      }
    }
  }
}
