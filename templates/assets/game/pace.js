// How a run's time was spent.

import { BUMP_PENALTY_MS, attempt } from "../puzzle/run.js";

/** @import { Move } from "../puzzle/run.js" */

/**
 * The last attempt's shots: the clock at each, penalties included, and the search before it.
 * @param {Move[]} moves
 */
export function shotsOf(moves) {
  const shots = [];
  let [penalty, before] = [0, 0];
  for (const [at, kind, arrow] of attempt(moves)) {
    if (kind === "bump") penalty += BUMP_PENALTY_MS;
    if (kind !== "shot") continue;
    shots.push({ arrow, time: at + penalty, search: at - before });
    before = at;
  }
  return shots;
}

/**
 * The time that each tenth of the arrows took, as a share of the slowest tenth's.
 * @param {Move[]} moves
 */
export function paceOf(moves) {
  const times = [0, ...shotsOf(moves).map(({ time }) => time)];
  /** @param {number} tenths */
  const after = (tenths) => times[Math.round((tenths * (times.length - 1)) / 10)];
  const spans = Array.from({ length: 10 }, (_, tenth) => after(tenth + 1) - after(tenth));
  return spans.map((span) => span / Math.max(1, ...spans));
}

/**
 * The longest searches, each with the number of shots before it.
 * @param {Move[]} moves
 * @param {number} count
 */
export const stallsOf = (moves, count) =>
  shotsOf(moves)
    .map(({ search }, shotsBefore) => ({ search, shotsBefore }))
    .sort((a, b) => b.search - a.search)
    .slice(0, count);
