// What a game's board has and a toy doesn't, and can do without for its first moment.

import { find } from "../view/dom.js";
import { showLoupe } from "../board/loupe.js";
import { Zoom } from "../board/zoom.js";
import { addFlair } from "./flair.js";

/**
 * @param {import("../game/session.js").Session} session
 * @param {import("../board/board-view.js").BoardView} view
 */
export function addComforts(session, view) {
  const zoom = (view.zoom = new Zoom(find(".frame"), view.element));
  view.magnify = showLoupe;
  view.element.addEventListener("focusin", ({ target }) => {
    if (target !== view.element) zoom.reveal(/** @type {Element} */ (target));
  });
  session.watch(addFlair(view, find(".stage")));
  session.watch((change) => {
    if (change.kind === "hint") zoom.reveal(view.arrows.get(change.arrow));
    if (["ready", "finished"].includes(session.game.phase)) zoom.reset();
  });
}
