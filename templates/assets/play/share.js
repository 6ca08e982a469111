// Handing text to the player's friends, by whatever means the browser has.

import config from "../config.js";
import { paceOf } from "../game/pace.js";
import { copy } from "../view/clipboard.js";
import { say, slipsText, timeText } from "../view/words.js";

/** @import { Game } from "../game/game.js" */
/** @import { Puzzle } from "./play.js" */

const BARS = "▁▂▃▅▆▇";

/**
 * A time on a board seen before is not to pass for a first try.
 * @param {Game["moves"]} moves
 */
const resetNote = (moves) =>
  moves.some(([, kind]) => kind === "reset") ? ` ${say("result.after_reset")}` : "";

/**
 * It names no arrow, so it spoils nothing.
 * @param {Puzzle} puzzle
 * @param {Game} game
 */
export const resultText = ({ name, address }, { result, moves }) =>
  [
    `${config.title} · ${name}`,
    `${timeText(result.time)} · ${slipsText(result)}${resetNote(moves)}`,
    paceOf(moves)
      .map((share) => BARS[Math.round(share * (BARS.length - 1))])
      .join(""),
    address.href,
  ].join("\n");

/**
 * @param {Puzzle} puzzle
 * @param {Game} game
 * @param {string} link
 */
export function challengeText({ name }, { result, moves }, link) {
  const dare = say("race.dare", {
    title: config.title,
    board: name,
    time: timeText(result.time) + resetNote(moves),
  });
  return `${dare}\n${link}`;
}

/**
 * @param {string} text
 */
export async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const wasDeclined = error instanceof DOMException && error.name === "AbortError";
    if (!wasDeclined) await copy(text);
  }
}
