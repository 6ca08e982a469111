// Handing over the exact address of the board that the feedback is about.

import config from "../../config.js";
import { today } from "../../game/today.js";
import { copy } from "../../view/clipboard.js";
import { ROOT, find } from "../../view/dom.js";

/** @param {HTMLElement} block */
export function enliven(block) {
  const given = new URLSearchParams(location.search).get("board");
  const address = given?.startsWith(ROOT.href) ? given : `${ROOT.href}?date=${today()}`;
  /** @type {HTMLInputElement} */ (find("input", block)).value = address;
  find("button", block).addEventListener("click", () => copy(address));

  const target = config.feedbackUrl;
  if (!target) return;
  // E-mail and most issue trackers read "body"; a form can say where with {board}.
  const pattern = target.includes("{board}")
    ? target
    : target.replace(/#|$/, (end) => (target.includes("?") ? "&" : "?") + "body={board}" + end);
  find("a", block).setAttribute("href", pattern.replace("{board}", encodeURIComponent(address)));
}
