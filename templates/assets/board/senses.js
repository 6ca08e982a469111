// Sound and vibration, for those who want them.

import { preferences } from "../browser/preferences.js";

/** @typedef {keyof typeof BUZZES} Cue */

const BUZZES = { shot: [8], bump: [35, 40, 35], hint: [], finish: [20, 60, 20, 60, 60] };

/**
 * @param {import("../puzzle/rules.js").Position} position after the change
 * @param {import("../game/game.js").Change} change
 */
export function cue({ board, remaining }, { kind }) {
  if (kind !== "shot" && kind !== "bump" && kind !== "hint") return;
  const name = remaining.size ? kind : "finish";
  const progress = 1 - remaining.size / board.arrows.length;
  const { sound, vibration } = preferences();
  if (vibration) navigator.vibrate?.(BUZZES[name]);
  if (sound) import("./sound.js").then(({ playSound }) => playSound(name, progress));
}
