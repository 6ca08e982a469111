// Arrows in motion. These are copies on a layer of their own, and decide nothing.

import { direction, head, lane } from "../puzzle/board.js";
import { prefersStillness, svg } from "./dom.js";
import { drawArrow } from "./drawing.js";
import { CELL, beside, shaftLength } from "./outline.js";

/** @import { Arrow, Board } from "../puzzle/board.js" */

const TOUCHING = 10; // from a tip at rest to a shaft in the next square

/**
 * The shaft is one dash on a track that runs on past the head, so it takes its own corners.
 * @param {SVGElement} layer
 * @param {SVGGElement} copy
 * @param {Arrow} arrow
 * @param {number} far
 * @param {KeyframeAnimationOptions} timing
 */
function slide(layer, copy, arrow, far, timing) {
  const [shaft, tip] = copy.children;
  layer.append(copy);
  const [dx, dy] = direction(arrow);
  const length = shaftLength(arrow);
  shaft.setAttribute("d", `${shaft.getAttribute("d")}l${dx * far} ${dy * far}`);
  shaft.setAttribute("stroke-dasharray", `${length} ${2 * (length + far)}`);
  // The last frame holds until the copy is gone, or its tip would flash back.
  const held = { ...timing, fill: /** @type {const} */ ("forwards") };
  shaft.animate({ strokeDashoffset: ["0px", `${-far}px`] }, held);
  const transform = ["translate(0, 0)", `translate(${dx * far}px, ${dy * far}px)`];
  tip.animate({ transform }, held).onfinish = () => copy.remove();
}

/**
 * @param {SVGElement} layer
 * @param {Board} board
 * @param {Arrow} arrow
 */
export function fly(layer, board, arrow) {
  if (prefersStillness()) return;
  const ahead = lane(board, arrow).length + 2;
  slide(layer, drawArrow(arrow, "flying"), arrow, shaftLength(arrow) + ahead * CELL, {
    duration: 150 + 65 * Math.sqrt(ahead + arrow.length),
    easing: "cubic-bezier(.4, .12, .8, .6)",
  });
}

/**
 * Up to the blocker and back, with a cross where they meet. Returns what it drew.
 * @param {SVGElement} layer
 * @param {Arrow} arrow
 * @param {number} gap empty squares before the blocker
 */
export function rebound(layer, arrow, gap) {
  const far = gap * CELL + TOUCHING;
  const meeting = beside(head(arrow), direction(arrow), far + 6);
  const cross = `M${meeting}m-5 -5l10 10m0 -10l-10 10`;
  const marks = svg("g");
  layer.append(marks);
  if (!prefersStillness()) {
    slide(marks, drawArrow(arrow, "bumped"), arrow, far, {
      duration: 110 + 40 * Math.sqrt(gap),
      easing: "ease-in",
      iterations: 2,
      direction: "alternate",
    });
  }
  marks.append(
    svg("path", { class: "cross-edge", d: cross }),
    svg("path", { class: "cross", d: cross }),
  );
  return marks;
}
