// A game that keeps itself saved. Storage has the last word: if another tab has played on,
// this one takes that game over, paused, and never writes its stale one on top.

import { fingerprint } from "../puzzle/board.js";
import { readMoves, writeMoves } from "../puzzle/run-text.js";
import { Game } from "./game.js";
import { keyOf, readSave } from "./saves.js";
import * as storage from "./storage.js";
import { isOnTime, today } from "./today.js";

/** @import { Board } from "../puzzle/board.js" */

/** Sends "change" after anything happens, and "finish" first if that was the last shot. */
export class Session extends EventTarget {
  #name;
  /** @type {string | null} */
  #seen = null;

  /**
   * @param {string} id a date, or "LEVEL:SEED"
   * @param {Board} board
   */
  constructor(id, board) {
    super();
    this.id = id;
    this.board = board;
    this.fingerprint = fingerprint(board);
    this.#name = `${id}:${this.fingerprint}`;
    const { save, game } = this.#load();
    this.save = save;
    this.game = game;
  }

  get position() {
    return this.game.position;
  }

  /** True if another tab had changed the save. */
  catchUp() {
    if (storage.readText(keyOf(this.#name)) === this.#seen) return false;
    Object.assign(this, this.#load());
    this.dispatchEvent(new Event("change"));
    return true;
  }

  /**
   * Do something to the game if it is in one of these phases, and save it. True if it was done.
   * @param {Game["phase"][]} phases
   * @param {(game: Game) => void} action
   */
  act(phases, action) {
    this.catchUp();
    const { game, save } = this;
    const before = game.phase;
    if (!phases.includes(before)) return false;
    action(game);
    const hasFinished = before === "running" && game.phase === "finished";
    if (hasFinished) {
      save.finishes.push(game.result);
      save.onTime ||= isOnTime(this.id, save.begun);
    }
    if (before !== "running" && game.phase === "running") save.starts++;
    save.begun ??= today();
    save.moves = writeMoves(game.moves);
    save.played = game.played;
    storage.write(keyOf(this.#name), save);
    this.#seen = storage.readText(keyOf(this.#name));
    if (hasFinished) this.dispatchEvent(new Event("finish"));
    this.dispatchEvent(new Event("change"));
    return true;
  }

  /** @param {number} arrow */
  choose(arrow) {
    return this.act(["running"], (game) => game.choose(arrow));
  }

  pause() {
    return this.act(["running"], (game) => game.pause());
  }

  #load() {
    this.#seen = storage.readText(keyOf(this.#name));
    const save = readSave(this.#name);
    const moves = readMoves(save.moves);
    return { save, game: new Game(this.board, moves ?? [], moves && save.played) };
  }
}
