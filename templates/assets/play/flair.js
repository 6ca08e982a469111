// What makes a move feel good: its flight, its sound and its buzz.

import { Flights } from "../board/flights.js";
import { cue } from "../board/senses.js";

/**
 * Returns what to tell of each change.
 * @param {import("../board/board-view.js").BoardView} view
 * @param {HTMLElement} sky
 */
export function addFlair(view, sky) {
  const flights = new Flights(sky, view.element, view.board);
  /** @param {import("../game/game.js").Change} change */
  return (change) => {
    if (change.kind === "shot") flights.fly(view.board.arrows[change.arrow]);
    if (change.kind === "bump")
      flights.rebound(view.board.arrows[change.arrow], change.blocker.gap);
    if (["pause", "reset", "load"].includes(change.kind)) flights.clear();
    cue(view.position, change);
  };
}
