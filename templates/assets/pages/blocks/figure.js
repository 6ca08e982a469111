// A figure that can be played in place.

import { Toy } from "../../play/toy.js";
import { find, html } from "../../view/dom.js";
import { say } from "../../view/words.js";

/** @param {HTMLElement} figure */
export function enliven(figure) {
  /** @type {{board: import("../../puzzle/board.js").Board, gone: number[]}} */
  const { board, gone } = JSON.parse(String(figure.dataset.figure));
  if (gone.length === board.arrows.length) return;
  const still = find(".sheet", figure);
  const element = html("div", {
    class: "toy",
    "aria-label": still.getAttribute("aria-label") ?? "",
  });
  const again = html(
    "button",
    { class: "again quiet", hidden: "", click: restore },
    say("figure.again"),
  );

  // Until the first move, the built picture stays in view, with its lanes and colours.
  const toy = new Toy(element, board, gone, () => {
    figure.classList.add("in-play");
    again.hidden = false;
  });

  function restore() {
    toy.restore();
    figure.classList.remove("in-play");
    element.focus();
    again.hidden = true;
  }

  still.setAttribute("aria-hidden", "true");
  still.after(element, again);
}
