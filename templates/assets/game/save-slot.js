// One board's place in storage: all that a game in play knows about saving.

import { readMoves, writeMoves } from "../puzzle/run-text.js";
import { idOf } from "./identity.js";
import { keyOf, readSave } from "./saves.js";
import * as storage from "./storage.js";
import { isOnTime, today } from "./today.js";

/** @import { Move, Result } from "../puzzle/run.js" */
/** @import { Identity } from "./identity.js" */

export class SaveSlot {
  #identity;
  #name;
  #seen;

  /**
   * @param {Identity} identity
   * @param {string} fingerprint
   */
  constructor(identity, fingerprint) {
    this.#identity = identity;
    this.#name = `${idOf(identity)}:${fingerprint}`;
    this.#seen = storage.readText(keyOf(this.#name));
    this.save = readSave(this.#name);
  }

  /** Whether a later release wrote what is stored here. */
  get isNewer() {
    return storage.read(keyOf(this.#name))?.format > this.save.format;
  }

  /**
   * Moves that hold the first finish, and perhaps go on past it. Null if they were not kept.
   * @returns {Move[] | null}
   */
  get firstRun() {
    return this.save.finishes.length ? readMoves(this.save.moves) : null;
  }

  /** True if another tab had changed the save. */
  refresh() {
    const text = storage.readText(keyOf(this.#name));
    if (text === this.#seen) return false;
    this.#seen = text;
    this.save = readSave(this.#name);
    return true;
  }

  /**
   * @param {{moves: Move[], played: number | null}} game
   * @param {{hasStarted: boolean, finish: Result | null}} news
   */
  keep({ moves, played }, { hasStarted, finish }) {
    const { save } = this;
    if (finish) {
      save.finishes.push(finish);
      save.onTime ||= this.#identity.kind === "daily" && isOnTime(this.#identity.day, save.begun);
    }
    if (hasStarted) save.starts++;
    save.begun ??= today();
    save.moves = writeMoves(moves);
    this.keepTime(played);
  }

  /** @param {number | null} played */
  keepTime(played) {
    this.save.played = played;
    storage.write(keyOf(this.#name), this.save);
    this.#seen = storage.readText(keyOf(this.#name));
  }
}
