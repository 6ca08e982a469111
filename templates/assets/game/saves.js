// A save: all that is kept about one board. It is named "ID:FINGERPRINT", where the id is a
// date or "LEVEL:SEED", so it can never be opened on another board.

import { isDay } from "../puzzle/dates.js";
import { TICK_MS } from "../puzzle/run-text.js";
import * as storage from "./storage.js";

/** @import { Result } from "../puzzle/run.js" */
/**
 * @typedef {object} Save
 * @property {number} format
 * @property {string} moves the run, as text
 * @property {number | null} played the clock without penalties; null before the start
 * @property {number} starts of the clock; counted so that Resume always reaches other tabs
 * @property {string | null} begun the day of the first start
 * @property {Result[]} finishes the first one first
 * @property {boolean} onTime whether it counts for the streak
 */

const SAVE_FORMAT = 1;
const PREFIX = "board:";
const MAX_NUMBER = 1e11; // three years of play, in milliseconds

/** @param {string} name */
export const keyOf = (name) => PREFIX + name;

/** @param {any} value */
const isCount = (value) => Number.isInteger(value) && value >= 0 && value < MAX_NUMBER;

/**
 * @param {any} value
 * @returns {value is Save}
 */
export const isSave = (value) =>
  value?.format === SAVE_FORMAT &&
  typeof value.moves === "string" &&
  (value.played === null || (isCount(value.played) && value.played % TICK_MS === 0)) &&
  isCount(value.starts) &&
  (value.begun === null || isDay(value.begun)) &&
  typeof value.onTime === "boolean" &&
  Array.isArray(value.finishes) &&
  value.finishes.every((/** @type {any} */ f) => [f?.time, f?.bumps, f?.hints].every(isCount));

/**
 * A new save if there is none, or none that can be read.
 * @param {string} name
 * @returns {Save}
 */
export function readSave(name) {
  const save = storage.read(keyOf(name));
  if (isSave(save)) return save;
  const game = { moves: "", played: null, starts: 0, begun: null };
  return { format: SAVE_FORMAT, ...game, finishes: [], onTime: false };
}

export const allSaves = () =>
  storage
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .map((key) => key.slice(PREFIX.length))
    // A daily's kind is its date; free play's is its level.
    .map((name) => ({ name, kind: name.split(":")[0], ...readSave(name) }));
