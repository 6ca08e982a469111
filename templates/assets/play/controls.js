// The buttons and shortcut keys of a game.

import { announce, find, findAll } from "../view/dom.js";
import { say } from "../view/words.js";

/** @import { Session } from "../game/session.js" */
/** @import { Table } from "../view/table.js" */
/** @import { Zoom } from "../view/zoom.js" */

const ZOOM_STEP = 1.6;

/** @type {Record<string, string>} */
const SHORTCUTS = { h: "#hint", p: "#pause", "+": "#zoom-in", "=": "#zoom-in", "-": "#zoom-out" };

/**
 * @param {Session} session
 * @param {Table} table
 * @param {Zoom} zoom
 */
export function wireControls(session, table, zoom) {
  const board = find("[data-board]");

  /** @param {MouseEvent} event */
  function start(event) {
    table.follow(event);
    session.act(["ready", "paused"], (game) => game.start());
  }

  /** @type {Record<string, (event: MouseEvent) => void>} */
  const actions = {
    start,
    resume: start,
    pause: () => session.pause(),
    hint: () => session.act(["running"], (game) => table.hint(game.hint())),
    reset() {
      session.act(["running", "paused", "finished"], (game) => game.reset());
      announce(say("voice.reset"));
    },
    undo: () => session.act(["ready"], (game) => game.canUndoReset && game.undoReset()),
    "zoom-in": () => zoom.by(ZOOM_STEP),
    "zoom-out": () => zoom.by(1 / ZOOM_STEP),
    "skip-board": () => find("#hint").focus(),
    "say-ahead"() {
      const button = find("#say-ahead");
      const wanted = button.getAttribute("aria-pressed") !== "true";
      button.setAttribute("aria-pressed", String(wanted));
      table.sayAhead(wanted);
    },
    lesson: async () => (await import("./lesson.js")).openLesson(),
  };
  for (const [id, action] of Object.entries(actions))
    find(`#${id}`).addEventListener("click", action);
  // The menu and the settings open over the board.
  for (const button of findAll(".masthead button")) button.addEventListener("click", actions.pause);

  board.addEventListener("focusin", ({ target }) => {
    if (target !== board) zoom.reveal(/** @type {Element} */ (target));
  });
  board.addEventListener("keydown", ({ key }) => key === "Escape" && find("#skip-board").click());
  find(".game").addEventListener("keydown", (event) => {
    const isTyping = /** @type {Element} */ (event.target).matches("input, select");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const key = event.key.toLowerCase();
    const button = key === "p" && session.game.phase === "paused" ? "#resume" : SHORTCUTS[key];
    if (button) find(button).click();
  });
}
