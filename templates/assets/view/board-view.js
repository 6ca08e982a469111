// A board on the page. It shows what it is told, and knows no rules.

import { fill, svg } from "./dom.js";
import { drawArrow, drawDots, drawSheet, emptySquares } from "./drawing.js";
import { fly, rebound } from "./motion.js";
import { beside, shaftPath } from "./outline.js";

/** @import { Board } from "../puzzle/board.js" */
/** @import { Position } from "../puzzle/rules.js" */

const BUMP_MS = 650;
const HINT_MS = 2000;
const HUES = 5;

export class BoardView {
  /**
   * The arrows still on the board.
   * @type {Map<number, SVGGElement>}
   */
  arrows = new Map();
  /**
   * How to end each passing effect early, by "STYLE ARROW".
   * @type {Map<string, () => void>}
   */
  #effects = new Map();
  #sheet;
  #flights;

  /**
   * @param {HTMLElement} element
   * @param {Board} board
   */
  constructor(element, board) {
    this.board = board;
    this.#sheet = fill(drawSheet(board), { role: "none" });
    this.#flights = fill(drawSheet(board), { class: "sheet flights", "aria-hidden": "true" });
    element.replaceChildren(this.#sheet, this.#flights);
  }

  /** @param {Position} position */
  show(position) {
    const hues = huesOf(position);
    this.#effects.forEach((end) => end());
    this.arrows = new Map([...position.remaining].map((i) => [i, this.#button(i, hues[i])]));
    this.#sheet.replaceChildren(drawDots(emptySquares(position)), ...this.arrows.values());
    this.#flights.replaceChildren();
  }

  /** @param {number} index */
  shoot(index) {
    const arrow = this.board.arrows[index];
    this.#effects.get(`rebounding ${index}`)?.();
    this.arrows.get(index)?.replaceWith(drawDots(arrow));
    this.arrows.delete(index);
    fly(this.#flights, this.board, arrow);
  }

  /**
   * @param {number} index
   * @param {{index: number, gap: number}} blocker
   */
  bump(index, blocker) {
    const marks = rebound(this.#flights, this.board.arrows[index], blocker.gap);
    this.#flash(index, "rebounding", BUMP_MS, () => marks.remove());
    this.#flash(index, "bumped", BUMP_MS);
    this.#flash(blocker.index, "bumped", BUMP_MS);
  }

  /** @param {number} index */
  hint(index) {
    this.#flash(index, "hinted", HINT_MS);
  }

  /**
   * @param {number} index
   * @param {string} style
   * @param {number} duration
   */
  #flash(index, style, duration, tidy = () => {}) {
    const key = `${style} ${index}`;
    const element = this.arrows.get(index);
    this.#effects.get(key)?.();
    const end = () => {
      clearTimeout(timer);
      element?.classList.remove(style);
      this.#effects.delete(key);
      tidy();
    };
    const timer = setTimeout(end, duration);
    element?.classList.add(style);
    this.#effects.set(key, end);
  }

  /**
   * @param {number} index
   * @param {number} hue
   */
  #button(index, hue) {
    const arrow = this.board.arrows[index];
    const button = drawArrow(arrow, `hue-${hue}`);
    button.prepend(
      svg("path", { class: "squares", d: `M${arrow.map((s) => beside(s, [0, 0])).join("L")}` }),
      svg("path", { class: "halo", d: shaftPath(arrow) }),
    );
    return fill(button, { "data-arrow": index, role: "button", tabindex: 0 });
  }
}

/**
 * For coloured arrows: each takes the hue that it touches least, starting from one of its own.
 * @param {Position} position
 */
function huesOf({ board: { width, arrows } }) {
  const stride = width + 1; // the spare column keeps the rows' ends apart
  /** @type {Map<number, number>} */
  const painted = new Map();
  return arrows.map((arrow, index) => {
    const squares = arrow.map(([x, y]) => y * stride + x);
    const touches = Array(HUES).fill(0);
    for (const square of squares) {
      for (const step of [-1, 1, -stride, stride]) {
        const other = painted.get(square + step);
        if (other !== undefined) touches[other]++;
      }
    }
    const choices = touches.map((_, step) => (index + step) % HUES);
    const [hue] = choices.sort((a, b) => touches[a] - touches[b]);
    for (const square of squares) painted.set(square, hue);
    return hue;
  });
}
