// Records and streaks, as a game's page shows them.

import { addDays } from "../puzzle/dates.js";
import { readSave, saveNames } from "./saves.js";
import { lengthOf, shelfOf, summary } from "./summary.js";
import { isGrace, today } from "../browser/today.js";

/** @import { Identity } from "../puzzle/identity.js" */
/** @import { Save } from "./saves.js" */

const ZONE_DAYS = 2; // the most by which two places' dates differ

/**
 * Null if none of them was finished.
 * @param {Save[]} saves
 */
export function bestTime(saves) {
  const times = saves.flatMap((save) => save.finishes.map(({ time }) => time));
  return times.length ? times.reduce((a, b) => Math.min(a, b)) : null;
}

/**
 * A streak is alive until the next board can no longer be finished on time. It may run past today,
 * for a player who has flown east over the date line.
 */
export function streaks() {
  const { streaks: latest, longest } = summary();
  const yesterday = addDays(today(), -1);
  const canBeSaved = isGrace() && dayRecord(yesterday).begun === yesterday;
  const [from, to] = [addDays(yesterday, -canBeSaved), addDays(today(), ZONE_DAYS)];
  const alive = latest.filter(([first, last]) => last >= from && first <= to);
  return { current: Math.max(0, ...alive.map(lengthOf)), longest };
}

/**
 * The best time on boards of this kind. `finishes` counts different times, and stops at two.
 * @param {Identity} identity
 */
export function recordOf(identity) {
  const times = (identity.kind !== "made" && summary().shelves[shelfOf(identity)]?.fastest) || [];
  return { best: times.at(0) ?? null, finishes: times.length };
}

export const hasEverFinished = () =>
  Object.values(summary().shelves).some(({ fastest }) => fastest.length);

/**
 * A day has several saves if its board was changed after a stale copy was played. Any one counts.
 * @param {string} day
 */
export function dayRecord(day) {
  const { newest, saves: count } = summary();
  const names = count > newest.length && newest[0] > day ? saveNames() : newest;
  const saves = names.filter((name) => name.startsWith(day)).map(readSave);
  return {
    isFinished: bestTime(saves) !== null,
    onTime: saves.some(({ onTime }) => onTime),
    begun:
      saves
        .flatMap(({ begun }) => begun ?? [])
        .sort()
        .at(0) ?? null,
  };
}
