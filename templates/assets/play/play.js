// A board's page: the session, the table and the panel, wired together.

import { bestTime, dailySaves, levelSaves, streaks } from "../game/history.js";
import { preferences } from "../game/preferences.js";
import { allSaves } from "../game/saves.js";
import { Session } from "../game/session.js";
import { find, setText } from "../view/dom.js";
import { Table } from "../view/table.js";
import { timeText } from "../view/words.js";
import { Zoom } from "../view/zoom.js";
import { wireControls } from "./controls.js";
import { linkFeedback, showPanel, showPenalty } from "./panel.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id a date, or "LEVEL:SEED"
 * @property {import("../puzzle/board.js").Board} board
 * @property {string} name as it is shared
 * @property {URL} address opens this board for anyone, for ever
 * @property {string} [level] in free play
 */

const TICK_MS = 200;
const FOCUS = { ready: "#start", running: "[data-board]", paused: "#resume", finished: "#result" };

/** @param {Puzzle} puzzle */
export function play(puzzle) {
  const session = new Session(puzzle.id, puzzle.board);
  const element = find("[data-board]");
  element.dataset.board = puzzle.id;
  const zoom = new Zoom(find(".frame"), element);
  const table = new Table(element, session, zoom);
  wireControls(session, table, zoom);
  linkFeedback(puzzle.address);

  // What follows the finish loads while the player is busy, and not before they start.
  /** @type {Promise<import("./finish.js").Finish> | undefined} */
  let finish;
  const afterwards = () =>
    (finish ??= import("./finish.js").then(({ Finish }) => new Finish(session, puzzle)));

  let { position, phase, result } = session.game;
  function show() {
    const { game } = session;
    const hadFocus = document.activeElement?.closest(".game");
    if (game.position !== position) table.show();
    else if (game.result.bumps > result.bumps) showPenalty();
    showPanel(session);
    if (game.phase !== phase) {
      if (game.phase !== "paused" && game.phase !== "running") zoom.by(0);
      if (hadFocus || game.phase === "running")
        find(FOCUS[game.phase]).focus({ preventScroll: true });
      showRecords(puzzle);
    }
    if (game.phase !== "ready") afterwards();
    ({ position, phase, result } = game);
  }

  session.addEventListener("change", show);
  session.addEventListener("finish", () => afterwards().then((finish) => finish.celebrate()));
  keepTime(session);
  show();
  showRecords(puzzle);
  find("#lesson").classList.toggle("offered", !preferences().taught && !allSaves().length);
  addEventListener("hashchange", () => isRace() && location.reload());
  if (isRace()) import("./race.js").then(({ race }) => race(session, location.hash));
  return session;
}

const isRace = () => location.hash.startsWith("#race");

/** @param {Session} session */
function keepTime(session) {
  let second = 0;
  setInterval(() => {
    const now = Math.floor((session.game.played ?? 0) / 1000);
    // Doing nothing still saves and redraws, so even a crash loses at most a second.
    if (now !== second) session.act(["running"], () => {});
    second = now;
  }, TICK_MS);
  document.addEventListener("visibilitychange", () => document.hidden && session.pause());
  addEventListener("pagehide", () => session.pause());
  addEventListener("pageshow", () => session.catchUp());
  addEventListener("storage", () => session.catchUp());
}

/** @param {Puzzle} puzzle */
function showRecords({ level }) {
  const dailies = dailySaves();
  setText(find("[data-streak]"), streaks(dailies).current);
  setText(find("#best"), timeText(bestTime(level ? levelSaves(level) : dailies)));
}
