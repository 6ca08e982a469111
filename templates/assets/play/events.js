// The events that an operator's own script can count. They stay on the page.

import { idOf } from "../game/identity.js";

/** @import { Playable } from "./play.js" */

/**
 * @param {"start" | "finish" | "share"} name
 * @param {Playable} playable
 * @param {object} facts
 */
export function fire(name, { identity, day }, facts) {
  const puzzle = { kind: identity.kind, id: idOf(identity), number: day?.number ?? null };
  const detail = { ...puzzle, ...facts };
  document.dispatchEvent(new CustomEvent(`clearshot:${name}`, { bubbles: true, detail }));
}

/**
 * @param {import("../game/session.js").Session} session
 * @param {Playable} playable
 */
export function publish(session, playable) {
  let before = session.game.phase;
  session.watch(({ kind, isFinish }) => {
    const { game, save } = session;
    if (kind === "start" && before === "ready") {
      fire("start", playable, { replay: save.finishes.length > 0 });
    }
    if (isFinish) fire("finish", playable, { ...game.result, replay: save.finishes.length > 1 });
    before = game.phase;
  });
}
