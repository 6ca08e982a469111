// The figures and controls round the board, drawn from the session.

import config from "../config.js";
import { bestTime, dailySaves, levelSaves, streaks } from "../game/history.js";
import { preferences } from "../game/preferences.js";
import { allSaves } from "../game/saves.js";
import { isKeeping } from "../game/storage.js";
import { ROOT, find, findAll, setText } from "../view/dom.js";
import { say, slipsText, timeText } from "../view/words.js";

/** @import { Session } from "../game/session.js" */

/**
 * Elements marked data-when="PHASE ..." show only then; data-usable="PHASE ..." work only then.
 * @param {string} phase
 */
function showPhase(phase) {
  const game = find(".game");
  if (game.dataset.phase === phase) return;
  game.dataset.phase = phase;
  for (const element of findAll("[data-when]")) {
    element.hidden = !element.dataset.when?.includes(phase);
  }
  for (const element of findAll("[data-usable]")) {
    element.toggleAttribute("disabled", !element.dataset.usable?.includes(phase));
  }
}

/**
 * In place of a board: why there is none, and a way on.
 * @param {string} title
 * @param {string} text
 */
export function showClosed(title, text) {
  setText(find("#closed-title"), title);
  setText(find("#closed-text"), text);
  showPhase("closed");
  showRecords();
}

/** @param {Session} session */
export function showPanel({ game, board, save }) {
  const { time, bumps, hints } = game.result;
  const left = game.position.remaining.size;
  showPhase(game.phase);
  setText(find("[data-clock]"), timeText(time));
  setText(find("[data-bumps]"), bumps);
  setText(find("[data-hints]"), hints);
  setText(find("#left"), left);
  setText(find("#board-best"), timeText(bestTime([save])));
  setText(find("#paused-text"), say("game.left", { count: left }));
  showProgress(find("#progress"), 1 - left / board.arrows.length);
  setText(find("#result-time"), timeText(time));
  setText(find("#result-slips"), slipsText(game.result));
  find("#undo").hidden = !game.canUndoReset;
  find("#no-storage").hidden = isKeeping();
}

/** @param {string} [level] in free play */
export function showRecords(level) {
  const saves = allSaves();
  const dailies = dailySaves(saves);
  const isNew = !preferences().taught && bestTime(saves) === null;
  setText(find("[data-streak]"), streaks(dailies).current);
  setText(find("#best"), timeText(bestTime(level ? levelSaves(level, saves) : dailies)));
  find("#lesson").classList.toggle("offered", isNew);
}

/**
 * @param {HTMLElement} bar
 * @param {number} share
 */
export function showProgress(bar, share) {
  bar.style.transform = `scaleX(${share})`;
}

export function showPenalty() {
  find("#penalty").animate({ opacity: [1, 1, 1, 0] }, 1100);
}

/**
 * Feedback is about this board.
 * @param {URL} address
 */
export function linkFeedback(address) {
  const page = config.feedbackPage && new URL(config.feedbackPage, ROOT).href;
  for (const link of document.links) {
    if (link.href === page) link.search = String(new URLSearchParams({ board: address.href }));
  }
}
