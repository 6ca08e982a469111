// One game: a board, a list of timed moves, and a clock. It knows nothing of the page.

import { Position } from "../puzzle/rules.js";
import { TICK_MS } from "../puzzle/run-text.js";
import { replay, resultOf } from "../puzzle/run.js";

/** @import { Board } from "../puzzle/board.js" */
/** @import { Move } from "../puzzle/run.js" */

export class Game {
  /** Play before the present stretch, or null before the start. */
  #banked;
  /**
   * When the present stretch began, by a clock that changing the system's time can't move.
   * @type {number | null}
   */
  #since = null;

  /**
   * Moves that break the rules, as in a damaged save, give a new game.
   * @param {Board} board
   * @param {Move[]} moves
   * @param {number | null} played
   */
  constructor(board, moves, played) {
    const position = replay(board, moves);
    this.position = position ?? new Position(board);
    this.moves = position ? moves : [];
    const [at, kind] = this.moves.at(-1) ?? [0, "reset"];
    if (kind === "reset") this.#banked = position && played;
    else this.#banked = this.position.remaining.size ? Math.max(played ?? 0, at) : at;
  }

  get phase() {
    if (!this.position.remaining.size) return "finished";
    if (this.#banked === null) return "ready";
    return this.#since === null ? "paused" : "running";
  }

  /** Milliseconds of play, in whole ticks and without penalties. Null before the start. */
  get played() {
    if (this.#since === null) return this.#banked;
    return (this.#banked ?? 0) + Math.floor((performance.now() - this.#since) / TICK_MS) * TICK_MS;
  }

  get result() {
    return resultOf(this.moves, this.played ?? 0);
  }

  get canUndoReset() {
    return this.phase === "ready" && this.moves.length > 0;
  }

  start() {
    if (this.phase === "running" || this.phase === "finished") return;
    this.#banked ??= 0;
    this.#since = performance.now();
  }

  pause() {
    this.#stopAt(this.played);
  }

  /** @param {number} arrow */
  choose(arrow) {
    const [at, kind] = this.#note(this.position.blocker(arrow) ? "bump" : "shot", arrow);
    if (kind === "shot") this.position.shoot(arrow);
    if (this.phase === "finished") this.#stopAt(at);
  }

  /** Names the longest free arrow, as the easiest to spot. */
  hint() {
    const { arrows } = this.position.board;
    const [arrow] = this.position.free().sort((a, b) => arrows[b].length - arrows[a].length);
    this.#note("hint", arrow);
    return arrow;
  }

  reset() {
    this.#note("reset", 0);
    this.position = new Position(this.position.board);
    this.#stopAt(null);
  }

  undoReset() {
    const [at] = /** @type {Move} */ (this.moves.pop());
    this.position = /** @type {Position} */ (replay(this.position.board, this.moves));
    this.#stopAt(at);
  }

  /**
   * @param {Move[1]} kind
   * @param {number} arrow
   */
  #note(kind, arrow) {
    /** @type {Move} */
    const move = [this.played ?? 0, kind, arrow];
    this.moves.push(move);
    return move;
  }

  /** @param {number | null} played */
  #stopAt(played) {
    this.#banked = played;
    this.#since = null;
  }
}
