// What a player's usual time is.

import { weekday } from "../puzzle/dates.js";
import { summary } from "./summary.js";

const USUAL_WEEKS = 10;

/** @param {number[]} times */
export function median(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const middle = (times.length - 1) / 2;
  return times.length ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : null;
}

/**
 * First finishes on other days of this weekday. `usual` and `count` are of the latest ten.
 * @param {string} day
 */
export function weekdayRecord(day) {
  const times = summary().weekdays[weekday(day)].flatMap((first) =>
    first[0] === day ? [] : first[1],
  );
  const latest = times.slice(-USUAL_WEEKS);
  const best = times.length ? Math.min(...times) : null;
  return { count: latest.length, best, usual: median(latest) };
}
