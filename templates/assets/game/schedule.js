// The schedule: the one answer to "what is this day's puzzle?". A day's file has the last word.
// Without it the page works the day out itself, unless an editor chose its board.

import config from "../config.js";
import { fingerprint } from "../puzzle/board.js";
import { daysBetween, weekday } from "../puzzle/dates.js";
import { addressOf } from "./addresses.js";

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
const LONGEST_WAIT_MS = 20000;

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
  const address = addressOf("board", date);
  /** @param {any} file */
  const ifSound = (file) =>
    file.date === date && file.fingerprint === fingerprint(file) ? file : null;
  const fresh = fetched(address)
    .then(ifSound)
    .catch(() => null);
  const isChosen = isChosenDay(date);
  const file =
    (await Promise.race([fresh, after(patience())])) ??
    (await kept(address)
      .then(ifSound)
      .catch(() => null)) ??
    ((await isChosen) ? await Promise.race([fresh, after(LONGEST_WAIT_MS)]) : null);
  if (file) {
    const own = { ...file, ...file.translations?.[config.language] };
    const { title, note, author, picture, grade = usualDay(date).grade } = own;
    const facts = { title, note, author, picture, grade, isChosen: await isChosen };
    return { day: { ...usualDay(date), ...facts, isBuilt: true }, board: file };
  }
  if (await isChosen) return null;
  const { dailyInSlices } = await import("../puzzle/slices.js");
  const generator = config.generator2From && date >= config.generator2From ? 2 : 1;
  return { day: usualDay(date), board: await dailyInSlices(config.series, date, { generator }) };
}

/**
 * The page itself says, so that the answer needs no network. A template from before there were
 * chosen days doesn't, and then the site's list is asked.
 * @param {string} date
 */
async function isChosenDay(date) {
  const runs = document.querySelector("meta[name=chosen]")?.getAttribute("content")?.split(" ");
  if (runs) return runs.some((run) => run.slice(0, 10) <= date && date <= run.slice(-10));
  const address = addressOf("schedule");
  const list = await Promise.race([fetched(address), after(patience())]).catch(() => null);
  return Boolean((list ?? (await kept(address).catch(() => null)))?.days?.[date]?.fingerprint);
}

/** If the service worker has already waited for this page, the network has had its chance. */
function patience() {
  const [{ workerStart = 0 } = {}] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return Math.max(LEAST_PATIENCE_MS, PATIENCE_MS - (workerStart && performance.now()));
}

/** @param {number} ms */
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms, null));

/** @param {URL} address */
const fetched = async (address) => (await fetch(address, { cache: "no-cache" })).json();

/**
 * The service worker's copy.
 * @param {URL} address
 */
const kept = async (address) => (await caches.match(address, { ignoreVary: true }))?.json();
