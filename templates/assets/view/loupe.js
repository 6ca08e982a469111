// A fingertip hides a small arrow, so the pressed one is also shown above it.

import { html, svg } from "./dom.js";
import { drawArrow } from "./drawing.js";
import { CELL } from "./outline.js";

/**
 * Returns how to put it away.
 * @param {import("../puzzle/board.js").Arrow} arrow
 * @param {PointerEvent} touch
 */
export function showLoupe(arrow, touch) {
  const [xs, ys] = [0, 1].map((axis) => arrow.map((square) => square[axis]));
  const side = Math.max(...[xs, ys].map((all) => Math.max(...all) - Math.min(...all) + 1));
  const [x, y] = [xs, ys].map((all) => (Math.min(...all) + Math.max(...all) + 1 - side) / 2);
  const viewBox = [x, y, side, side].map((squares) => squares * CELL).join(" ");
  const picture = svg("svg", { viewBox }, drawArrow(arrow, "subject"));
  const loupe = html("div", { class: "loupe", "aria-hidden": "true" }, picture);
  loupe.style.setProperty("--x", `${touch.clientX}px`);
  loupe.style.setProperty("--y", `${touch.clientY}px`);
  document.body.append(loupe);
  return () => loupe.remove();
}
