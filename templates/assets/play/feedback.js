// Feedback is about the last board played, whichever page the player went on to.

import config from "../config.js";
import { ROOT, addressOf } from "../game/addresses.js";
import { prefer } from "../game/preferences.js";
import { onWorldChange } from "../game/world.js";

/**
 * @param {import("./play.js").Playable} playable
 * @param {import("../game/session.js").Session} session
 */
export function offerFeedback({ name, address }, session) {
  if (!config.feedbackPage) return;
  const page = new URL(config.feedbackPage, ROOT).href;
  for (const link of document.links) {
    if (link.href === page)
      link.search = String(new URLSearchParams({ board: address.href, name }));
  }
  const remember = () => prefer({ lastBoard: { name, address: address.href } });
  session.watch(({ kind }) => kind === "start" && remember());
  // Passing through the home page is not playing its board.
  if (location.href === addressOf("home").href) return;
  remember();
  onWorldChange((cause) => cause === "shown" && remember());
}
