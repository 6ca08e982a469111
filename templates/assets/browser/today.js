// The player's date. `clearshot serve --today` can replace it, through a meta tag.

import { addDays, localDay } from "../puzzle/dates.js";

const GRACE_HOURS = 2;

const pretended = document.querySelector("meta[name=today]")?.getAttribute("content");

export const today = () => pretended ?? localDay(new Date());

/** Just after midnight, a game begun yesterday can still count for the streak. */
export const isGrace = () => new Date().getHours() < GRACE_HOURS;

/**
 * Whether a board finished now counts for the streak.
 * @param {string} day
 * @param {string | null} begun
 */
export const isOnTime = (day, begun) =>
  today() === day || (begun === day && addDays(today(), -1) === day && isGrace());
