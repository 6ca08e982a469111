// The one source of boards: a date or a seed in, a board out. The twin of generator/puzzle/puzzles.py.

import { head } from "./board.js";
import { Chance, hashText, scramble } from "./chance.js";
import { LEVELS, WEEKDAYS } from "./levels.js";
import { construct } from "./phases.js";

export const GENERATOR_VERSION = 1;

/**
 * @param {string} series
 * @param {string} isoDate
 */
export function daily(series, isoDate) {
  const day = Date.parse(isoDate) / 86400000 + 719163;
  return generate(WEEKDAYS[(day - 1) % 7], scramble(hashText(series) + day));
}

/**
 * @param {string} level
 * @param {number} seed
 */
export function freePlay(level, seed) {
  return generate(LEVELS[level], seed);
}

/**
 * @param {import("./levels.js").Level} level
 * @param {number} seed
 * @returns {import("./board.js").Board}
 */
function generate(level, seed) {
  const chance = new Chance(scramble(seed));
  for (;;) {
    const arrows = construct(level, chance);
    const covered = 100 * arrows.flat().length >= 96 * level.size ** 2;
    if (covered && level.arrows[0] <= arrows.length && arrows.length <= level.arrows[1]) {
      arrows.sort((a, b) => head(a)[1] - head(b)[1] || head(a)[0] - head(b)[0]);
      return { width: level.size, height: level.size, arrows };
    }
  }
}
