// Free play: reading its address, and keeping its saves from crowding out the dailies.

import { bestTime, levelSaves } from "./history.js";
import { preferences } from "./preferences.js";
import { keyOf } from "./saves.js";
import * as storage from "./storage.js";

const SAVES_KEPT = 25; // a level

export const newSeed = () => 100000 + (crypto.getRandomValues(new Uint32Array(1))[0] % 900000);

/**
 * The seed of the last game, if it was at this level and was left part-way.
 * @param {string} level
 */
export function unfinishedSeed(level) {
  const { level: lastLevel, seed } = preferences();
  if (level !== lastLevel) return null;
  const save = levelSaves(level).find(({ name }) => name.startsWith(`${level}:${seed}:`));
  return save?.played && !save.finishes.length ? seed : null;
}

/**
 * Null unless the text is a 32-bit seed.
 * @param {string} text
 */
export const readSeed = (text) => (/^\d{1,10}$/.test(text) && +text < 2 ** 32 ? +text : null);

/**
 * Drops the level's oldest games, but never its record or the one being played.
 * @param {string} level
 * @param {string} playing a board's id
 */
export function forgetOldGames(level, playing) {
  const saves = levelSaves(level).sort((a, b) => (b.begun ?? "").localeCompare(a.begun ?? ""));
  const record = bestTime(saves);
  for (const save of saves.slice(SAVES_KEPT)) {
    const isRecord = record !== null && bestTime([save]) === record;
    if (!isRecord && !save.name.startsWith(`${playing}:`)) storage.remove(keyOf(save.name));
  }
}
