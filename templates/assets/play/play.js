// A board's page. Input becomes an intent, the session decides it, and all the rest reacts.

import { post } from "../game/outbox.js";
import { Session } from "../game/session.js";
import { onWorldChange } from "../game/world.js";
import { followBoard } from "../input/board-input.js";
import { isUsingKeys } from "../input/keys.js";
import { BoardView } from "../view/board-view.js";
import { find } from "../view/dom.js";
import { narrate } from "../view/speech.js";
import { withTheRest } from "../view/the-rest.js";
import { Zoom } from "../view/zoom.js";
import { wireControls } from "./controls.js";
import { publish } from "./events.js";
import { offerFeedback } from "./feedback.js";
import { showMove, showPanel } from "./panel.js";

/** @import { Change } from "../game/game.js" */
/**
 * A board, with what a page says about it.
 * @typedef {object} Playable
 * @property {import("../game/identity.js").Identity} identity
 * @property {import("../puzzle/board.js").Board} board
 * @property {string} name in words
 * @property {URL} address opens this board for anyone, for ever
 * @property {import("../game/schedule.js").Day} [day] of a daily
 * @property {string[]} [inks] a style for each arrow of a board in colours
 */

const TICK_MS = 200;
const MOVES = ["shot", "bump", "hint", "tick"];

/** @param {Playable} playable */
export function play(playable) {
  const session = new Session(playable.identity, playable.board);
  const [element, frame] = [find("[data-board]"), find(".frame")];
  element.dataset.board = session.id;
  frame.style.cssText = `--columns:${session.board.width};--rows:${session.board.height}`;
  const view = new BoardView(element, session.position, playable.inks);
  const zoom = new Zoom(frame, element);
  followBoard(view, (aim) => session.apply({ kind: "choose", ...aim }), zoom);
  wireControls(session, view, zoom);
  offerFeedback(playable, session);

  /** @param {Change} change */
  function draw(change) {
    const { position, game } = session;
    if (position !== view.position) view.show(position);
    view.showMove(change);
    if (change.kind === "hint") showHint(change.arrow);
    if (MOVES.includes(change.kind) && !change.isFinish) return showMove(session, change);
    const hadFocus = document.activeElement?.closest(".game");
    if (game.phase === "ready" || game.phase === "finished") zoom.reset();
    showPanel(session);
    if (hadFocus || change.kind === "start" || change.isFinish) moveFocus(game.phase, view);
  }

  /** @param {number} arrow */
  function showHint(arrow) {
    zoom.reveal(view.arrows.get(arrow));
    if (isUsingKeys()) view.focus(arrow);
  }

  session.watch(({ isFinish }) => isFinish && session.identity.kind === "daily" && post(session));
  session.watch(draw);
  session.watch((change) => narrate(session.position, change));
  publish(session, playable);
  loadTheRest(session, playable, view);
  keepTime(session);
  showPanel(session);
  return session;
}

/**
 * @param {Session["game"]["phase"]} phase
 * @param {BoardView} view
 */
function moveFocus(phase, view) {
  const keys = isUsingKeys();
  if (phase === "running" && keys) return view.focusAgain();
  const finished = keys ? "#share" : "#result";
  const target = { ready: "#start", running: "[data-board]", paused: "#resume", finished }[phase];
  find(target).focus({ preventScroll: true });
}

/**
 * What the first move can do without loads once the game has begun.
 * @param {Session} session
 * @param {Playable} playable
 * @param {BoardView} view
 */
function loadTheRest(session, playable, view) {
  /** @type {Promise<import("./finish.js").Finish | null> | undefined} */
  let finish;

  function load() {
    import("./flair.js").then(
      ({ addFlair }) => session.watch(addFlair(view, find(".stage"))),
      () => {},
    );
    return withTheRest(import("./finish.js")).then(
      ({ Finish }) => new Finish(session, playable, view),
      () => null,
    );
  }

  /** @param {Change} change */
  async function follow(change) {
    if (session.game.phase === "ready" && !session.save.finishes.length) return;
    const loaded = await (finish ??= load());
    loaded?.follow(change);
    // Browsers remember a module that failed to load, so only a reload fetches it again.
    if (!loaded && session.game.phase === "finished") {
      document.documentElement.classList.add("incomplete");
    }
  }
  session.watch(follow);
  follow({ kind: "load" });

  if (/[#&]race/.test(location.hash))
    withTheRest(import("./race.js")).then(({ race }) => race(session));
  addEventListener("hashchange", () => /^#(race|board)/.test(location.hash) && location.reload());
}

/** @param {Session} session */
function keepTime(session) {
  const leave = () => session.apply({ kind: "pause" });
  setInterval(() => session.tick(), TICK_MS);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("pagehide", leave);
  onWorldChange(() => {
    session.catchUp();
    showPanel(session);
  });
}
