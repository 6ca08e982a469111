// Getting a day's board: from its file, or failing that, by making it here.

import config from "../config.js";
import { fingerprint } from "../puzzle/board.js";

/** @import { Board } from "../puzzle/board.js" */

const PATIENCE_MS = 3000;

/**
 * @param {URL} root
 * @param {string} day
 * @returns {Promise<{board: Board, isBuilt: boolean}>}
 */
export async function dailyBoard(root, day) {
  try {
    const address = new URL(`boards/${day}.json`, root);
    const file = await (await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) })).json();
    if (file.date === day && file.fingerprint === fingerprint(file)) {
      return { board: file, isBuilt: true };
    }
  } catch {
    // Offline, not built or damaged: it is all the same, because the generator has a twin.
  }
  const { daily } = await import("../puzzle/puzzles.js");
  return { board: daily(config.series, day), isBuilt: false };
}
