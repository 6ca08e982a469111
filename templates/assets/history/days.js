// The whole history, day by day, for the pages that show all of it.

import { identityIn, readSave, saveNames, timeOf } from "./saves.js";
import { rebuildSummary } from "./summary.js";

/** @import { Save } from "./saves.js" */

/**
 * Each day's saves. There are several if its board was changed after a stale copy was played, and
 * the one that was finished first comes first.
 */
export function savesByDay() {
  rebuildSummary(); // since every save is being read anyway
  /** @type {Map<string, Save[]>} */
  const days = new Map();
  for (const name of saveNames()) {
    const identity = identityIn(name);
    if (identity?.kind !== "daily") continue;
    const saves = [...(days.get(identity.day) ?? []), readSave(name)];
    days.set(
      identity.day,
      saves.sort((a, b) => firstFinishedAt(a) - firstFinishedAt(b)),
    );
  }
  return days;
}

/** @param {Save} save */
export const firstFinishedAt = (save) =>
  save.finishes.length ? timeOf(save, save.finishes[0]) : Number.MAX_SAFE_INTEGER;
