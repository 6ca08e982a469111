// The player's date. `clearshot serve --today` can replace it, through a meta tag.

import { addDays, localDay } from "../puzzle/dates.js";

const GRACE_HOURS = 2;

export const today = () =>
  document.querySelector("meta[name=today]")?.getAttribute("content") ?? localDay(new Date());

/**
 * Whether a board finished now counts for the streak: on its day, or just after midnight if
 * it was begun on its day.
 * @param {string} day
 * @param {string | null} begun
 */
export const isOnTime = (day, begun) =>
  today() === day ||
  (begun === day && addDays(today(), -1) === day && new Date().getHours() < GRACE_HOURS);

/** Asks the calendar for midnight, since a day is not always 24 hours long. */
export function msUntilTomorrow() {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}
