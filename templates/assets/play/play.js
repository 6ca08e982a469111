// A board's page: the session, the table and the panel, wired together.

import { post } from "../game/outbox.js";
import { Session } from "../game/session.js";
import { find } from "../view/dom.js";
import { Table } from "../view/table.js";
import { Zoom } from "../view/zoom.js";
import { wireControls } from "./controls.js";
import { linkFeedback, showPanel, showPenalty, showRecords } from "./panel.js";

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
  /** @type {Promise<import("./finish.js").Finish | null> | undefined} */
  let finish;
  const afterwards = () =>
    (finish ??= import("./finish.js").then(
      ({ Finish }) => new Finish(session, puzzle),
      () => null,
    ));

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
      showRecords(puzzle.level);
    }
    if (game.phase !== "ready") afterwards();
    if (game.phase === "finished") afterwards().then((finish) => finish || askForReload());
    ({ position, phase, result } = game);
  }

  session.addEventListener("change", show);
  session.addEventListener("finish", () => {
    if (!puzzle.level) post(session);
    afterwards().then((finish) => finish?.celebrate());
  });
  keepTime(session);
  show();
  showRecords(puzzle.level);
  addEventListener("hashchange", () => isRace() && location.reload());
  if (isRace()) import("./race.js").then(({ race }) => race(session, location.hash));
  return session;
}

/** Browsers remember a module that failed to load, so only a reload fetches it again. */
const askForReload = () => document.documentElement.classList.add("incomplete");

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
