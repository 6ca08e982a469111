// Sound and vibration, for those who want them.

import { preferences } from "../game/preferences.js";

/** @typedef {"shot" | "bump" | "hint" | "finish"} Cue */

const BUZZES = { shot: [8], bump: [35, 40, 35], hint: [], finish: [20, 60, 20, 60, 60] };

/**
 * @param {Cue} name
 * @param {number} progress through the board, from 0 to 1
 */
export function cue(name, progress = 0) {
  const { sound, vibration } = preferences();
  if (vibration) navigator.vibrate?.(BUZZES[name]);
  if (sound) import("./sound.js").then(({ playSound }) => playSound(name, progress));
}
