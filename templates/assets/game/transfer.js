// History as a file: export, and an import that merges and can be repeated.

import config from "../config.js";
import { isDay } from "../puzzle/dates.js";
import { readMoves } from "../puzzle/run-text.js";
import { PLAYER_KEY, isPlayer, knownPlayer } from "./player.js";
import { allSaves, isSave, keyOf, readSave } from "./saves.js";
import * as storage from "./storage.js";

/** @import { Save } from "./saves.js" */

export const MAX_IMPORT_MB = 8;
const EXPORT_FORMAT = 1;
const KIND = "clearshot-history";
const SAVE_NAME = /^(?:([\d-]{10})|[a-z]{1,20}:\d{1,10}):[\da-f]{16}$/;

export function exportHistory() {
  const saves = Object.fromEntries(allSaves().map(({ name }) => [name, readSave(name)]));
  const { series } = config;
  return JSON.stringify({
    kind: KIND,
    format: EXPORT_FORMAT,
    series,
    player: knownPlayer(),
    saves,
  });
}

/**
 * All of the file is taken, or none of it.
 * @param {Blob} blob
 * @returns {Promise<{changed: number} | {fault: string}>}
 */
export async function importHistory(blob) {
  if (blob.size > MAX_IMPORT_MB * 2 ** 20) return { fault: "too_big" };
  const file = await new Response(blob).json().catch(() => null);
  if (file?.kind !== KIND) return { fault: "not_history" };
  if (file.format > EXPORT_FORMAT) return { fault: "newer" };
  if (file.series !== config.series) return { fault: "other_site" };
  const isWhole = file.format === EXPORT_FORMAT && file.saves && typeof file.saves === "object";
  if (!isWhole || !Object.entries(file.saves).every(isSound)) return { fault: "damaged" };

  const changes = Object.entries(file.saves)
    .map(([name, theirs]) => ({ key: keyOf(name), value: merge(readSave(name), theirs) }))
    .filter(({ key, value }) => JSON.stringify(value) !== storage.readText(key));
  if (!writeAll(changes)) return { fault: "no_room" };
  if (isPlayer(file.player) && !knownPlayer()) storage.write(PLAYER_KEY, file.player);
  return { changed: changes.length };
}

/** @param {[string, unknown]} entry */
function isSound([name, save]) {
  const found = SAVE_NAME.exec(name);
  return found && (!found[1] || isDay(found[1])) && isSave(save) && readMoves(save.moves);
}

/**
 * Every finish is kept. The game in progress is theirs only if it got further.
 * @param {Save} ours
 * @param {Save} theirs
 * @returns {Save}
 */
function merge(ours, theirs) {
  const isFurther = theirs.finishes.length || theirs.moves.length > ours.moves.length;
  const { moves, played } = !ours.finishes.length && (isFurther || !ours.begun) ? theirs : ours;
  const news = theirs.finishes
    .filter((one) => !ours.finishes.some(({ time }) => time === one.time))
    .map(({ time, bumps, hints }) => ({ time, bumps, hints }));
  return {
    ...ours,
    moves,
    played,
    begun: ours.begun ?? theirs.begun,
    finishes: [...ours.finishes, ...news],
    onTime: ours.onTime || theirs.onTime,
  };
}

/**
 * If the browser runs out of room part-way, everything is put back as it was.
 * @param {{key: string, value: Save}[]} changes
 */
function writeAll(changes) {
  const before = changes.map(({ key }) => ({ key, value: storage.read(key) }));
  if (changes.every(({ key, value }) => storage.write(key, value))) return true;
  for (const { key } of before) storage.remove(key);
  for (const { key, value } of before) if (value) storage.write(key, value);
  return false;
}
