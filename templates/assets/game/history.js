// Records and streaks, worked out from the saves.

import { addDays, isDay } from "../puzzle/dates.js";
import { allSaves } from "./saves.js";
import { today } from "./today.js";

/** @import { Save } from "./saves.js" */

export const dailySaves = (saves = allSaves()) => saves.filter(({ kind }) => isDay(kind));

/** @param {string} level */
export const levelSaves = (level, saves = allSaves()) => saves.filter(({ kind }) => kind === level);

/**
 * Null if none of them was finished.
 * @param {Save[]} saves
 */
export function bestTime(saves) {
  const times = saves.flatMap((save) => save.finishes.map(({ time }) => time));
  return times.length ? times.reduce((a, b) => Math.min(a, b)) : null;
}

/**
 * A streak stays alive all through the day after its last board.
 * @param {(Save & {kind: string})[]} saves in order of date
 */
export function streaks(saves) {
  /** @type {Map<string, number>} */
  const endingOn = new Map();
  for (const { kind: day, onTime } of saves) {
    if (onTime) endingOn.set(day, (endingOn.get(addDays(day, -1)) ?? 0) + 1);
  }
  return {
    current: endingOn.get(today()) ?? endingOn.get(addDays(today(), -1)) ?? 0,
    longest: Math.max(0, ...endingOn.values()),
  };
}
