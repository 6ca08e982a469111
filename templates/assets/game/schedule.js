// The schedule: the one answer to "what is this day's puzzle?". A day's file has the last word.
// Without it the page works the day out itself, unless an editor chose its board.

import config from "../config.js";
import { fingerprint } from "../puzzle/board.js";
import { daysBetween, weekday } from "../puzzle/dates.js";
import { addressOf } from "../browser/addresses.js";
import { workers } from "../browser/storage.js";

/** @import { Board } from "../puzzle/board.js" */
/**
 * @typedef {object} Day
 * @property {string} date
 * @property {number | null} number null before the site began
 * @property {number} grade from 1 to 7
 * @property {string} [title]
 * @property {string} [note]
 * @property {string} [author]
 * @property {string} [picture] if the editor set one
 * @property {boolean} [isBuilt]
 * @property {boolean} [isChosen]
 */

const PATIENCE_MS = 3000;
const LEAST_PATIENCE_MS = 400;

/**
 * What is known of a day before its file has come.
 * @param {string} date
 * @returns {Day}
 */
export function usualDay(date) {
  const number = daysBetween(config.numberedFrom, date) + 1;
  return { date, number: number > 0 ? number : null, grade: weekday(date) + 1 };
}

/**
 * Null if the board was chosen and can't be had.
 * @param {string} date
 * @returns {Promise<{day: Day, board: Board} | null>}
 */
export async function scheduled(date) {
  const fresh = soundFile(date, fetch(addressOf("board", date), { cache: "no-cache" }));
  const file = await patiently(fresh);
  return file ? fromFile(file) : (await import("./late-day.js")).withoutFile(date, fresh);
}

/**
 * Null unless it really is that day's board file.
 * @param {string} date
 * @param {Promise<Response | undefined>} response
 * @returns {Promise<any>}
 */
export const soundFile = (date, response) =>
  response
    .then((answer) => answer?.json())
    .then((file) => (file.date === date && file.fingerprint === fingerprint(file) ? file : null))
    .catch(() => null);

/** @param {any} file */
export function fromFile(file) {
  const usual = usualDay(file.date);
  const own = { ...file, ...file.translations?.[config.language] };
  const { title, note, author, picture, grade = usual.grade } = own;
  const facts = { title, note, author, picture, grade, isChosen: isChosenDay(file.date) };
  return { day: { ...usual, ...facts, isBuilt: true }, board: file };
}

/**
 * The page itself says, so that the answer needs no network. A template from release 1.0.0 doesn't.
 * @param {string} date
 */
export const isChosenDay = (date) =>
  document
    .querySelector("meta[name=chosen]")
    ?.getAttribute("content")
    ?.split(" ")
    .some((run) => run.slice(0, 10) <= date && date <= run.slice(-10));

/**
 * Null if it takes too long.
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T | null>}
 */
export const patiently = (answer, ms = patience()) =>
  Promise.race([answer, new Promise((resolve) => setTimeout(resolve, ms, null))]);

/** If the service worker has already waited for this page, the network has had its chance. */
function patience() {
  const waited = workers()?.controller ? performance.now() : 0;
  return Math.max(LEAST_PATIENCE_MS, PATIENCE_MS - waited);
}
