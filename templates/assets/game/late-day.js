// The schedule's answer when a day's file is late, missing or damaged.

import config from "../config.js";
import { addressOf } from "../browser/addresses.js";
import { fromFile, isChosenDay, patiently, soundFile, usualDay } from "./schedule.js";

const LONGEST_WAIT_MS = 20000;

/**
 * The service worker's copy. Without HTTPS there are no caches at all.
 * @param {URL} address
 */
const kept = async (address) => globalThis.caches?.match(address, { ignoreVary: true });

/**
 * @param {string} date
 * @param {Promise<unknown>} fresh the file, which may yet come
 */
export async function withoutFile(date, fresh) {
  const copy = await soundFile(date, kept(addressOf("board", date)));
  if (copy) return fromFile(copy);
  if (isChosenDay(date) ?? (await isListedAsChosen(date))) {
    const file = await patiently(fresh, LONGEST_WAIT_MS);
    return file ? fromFile(file) : null;
  }
  const { dailyInSlices } = await import("../puzzle/slices.js");
  const generator = config.generator2From && date >= config.generator2From ? 2 : 1;
  return { day: usualDay(date), board: await dailyInSlices(config.series, date, { generator }) };
}

/** @param {string} date */
async function isListedAsChosen(date) {
  const address = addressOf("schedule");
  const answer = (await patiently(fetch(address).catch(() => null))) ?? (await kept(address));
  return Boolean((await answer?.json().catch(() => null))?.days?.[date]?.fingerprint);
}
