// A playable board: input goes to the game first, and the picture follows.

import { arrowNear, neighbour } from "./aim.js";
import { BoardView } from "./board-view.js";
import { announce, fill } from "./dom.js";
import { arrowOf, followKeys } from "./keys.js";
import { showLoupe } from "./loupe.js";
import { followPointers } from "./pointers.js";
import { cue } from "./senses.js";
import { aheadText, arrowText } from "./speech.js";
import { say } from "./words.js";

/** @import { Position } from "../puzzle/rules.js" */
/** @import { Zoom } from "./zoom.js" */
/** @typedef {{position: Position, choose(arrow: number): boolean}} Host false if it refused */

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 12;

export class Table {
  #element;
  #host;
  #view;
  #zoom;
  #saysAhead = false;
  #lastFocused = -1; // where the cursor keys pick up after a pause
  #lastBump = { arrow: -1, at: -Infinity };
  /** @type {MouseEvent | undefined} */
  #lastTap;

  /**
   * @param {HTMLElement} element its box is exactly the grid
   * @param {Host} host
   * @param {Zoom} [zoom]
   */
  constructor(element, host, zoom) {
    this.#element = fill(element, { role: "application", tabindex: -1 });
    this.#host = host;
    this.#zoom = zoom;
    this.#view = new BoardView(element, host.position.board);
    this.show();
    followPointers(
      element,
      {
        arrowAt: (event) => this.#arrowAt(event),
        light: (arrow, event) => this.#light(arrow, event),
        choose: (arrow, event) => this.#tap(arrow, event),
      },
      zoom,
    );
    followKeys(element, {
      choose: (arrow) => this.#choose(arrow),
      ask: (arrow) => announce(aheadText(host.position, arrow)),
      move: (arrow, step) => {
        const { remaining } = host.position;
        const [first] = remaining.has(this.#lastFocused) ? [this.#lastFocused] : remaining;
        this.#focus(arrow === null ? first : neighbour(host.position, arrow, step));
      },
    });
    element.addEventListener("focusin", (event) => {
      this.#lastFocused = arrowOf(event) ?? this.#lastFocused;
    });
  }

  /** Draw the host's position afresh. */
  show() {
    this.#view.show(this.#host.position);
    this.#label();
  }

  /** @param {number} arrow */
  hint(arrow) {
    const element = /** @type {SVGGElement} */ (this.#view.arrows.get(arrow));
    this.#view.hint(arrow);
    this.#zoom?.reveal(element);
    if (this.#element.matches(":focus-visible, :has(:focus)")) this.#focus(arrow);
    announce(say("voice.hint", { arrow: arrowText(this.#host.position.board.arrows[arrow]) }));
    cue("hint");
  }

  /**
   * Have each arrow's name include what is ahead of it, for those with no A key to press.
   * @param {boolean} wanted
   */
  sayAhead(wanted) {
    this.#saysAhead = wanted;
    this.#label();
  }

  /**
   * Note a click that uncovered the board, in case it was the first half of a double tap.
   * @param {MouseEvent} event
   */
  follow(event) {
    this.#lastTap = event;
  }

  /** @param {PointerEvent} event */
  #arrowAt(event) {
    const { position } = this.#host;
    // A screen reader's pretend pointer has no size, and lands anywhere in the arrow's box.
    if (event.width === 0 && event.height === 0) return arrowOf(event);
    const { left, top, width } = this.#element.getBoundingClientRect();
    const square = width / position.board.width;
    return arrowNear(position, (event.clientX - left) / square, (event.clientY - top) / square);
  }

  /**
   * @param {number} arrow
   * @param {PointerEvent} event
   */
  #light(arrow, event) {
    const element = this.#view.arrows.get(arrow);
    const wantsLoupe = this.#zoom && event.pointerType === "touch";
    const hide = wantsLoupe ? showLoupe(this.#view.board.arrows[arrow], event) : null;
    element?.classList.add("pressed");
    return () => {
      element?.classList.remove("pressed");
      hide?.();
    };
  }

  /**
   * The second half of a double tap lands on whatever the first uncovered. It never costs time.
   * @param {number} arrow
   * @param {PointerEvent} event
   */
  #tap(arrow, event) {
    const last = this.#lastTap;
    const isEcho =
      last &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_PX;
    if (isEcho && this.#host.position.blocker(arrow)) return;
    this.#lastTap = event;
    // A real pointer takes over from the keys, whose highlight would otherwise follow it about.
    if (event.width && this.#element.querySelector(":focus"))
      this.#element.focus({ preventScroll: true });
    this.#choose(arrow);
  }

  /** @param {number} arrow */
  #choose(arrow) {
    const { position } = this.#host;
    if (!position.remaining.has(arrow)) return;
    const blocker = position.blocker(arrow);
    const at = performance.now();
    if (blocker && arrow === this.#lastBump.arrow && at - this.#lastBump.at < DOUBLE_TAP_MS) return;
    if (!this.#host.choose(arrow)) return;
    if (!blocker) return this.#shot(arrow);
    this.#lastBump = { arrow, at };
    this.#view.bump(arrow, blocker);
    announce(`${say("voice.bump")} ${aheadText(position, arrow)}`);
    cue("bump");
  }

  /** @param {number} arrow */
  #shot(arrow) {
    const { position } = this.#host;
    const left = position.remaining.size;
    if (this.#view.arrows.get(arrow) === document.activeElement) {
      if (left) this.#focus(neighbour(position, arrow));
      else this.#element.focus();
    }
    this.#view.shoot(arrow);
    if (this.#saysAhead) this.#label();
    if (left) announce(say("voice.shot", { count: left }));
    cue(left ? "shot" : "finish", 1 - left / position.board.arrows.length);
  }

  /** @param {number | null} arrow */
  #focus(arrow) {
    if (arrow !== null) this.#view.arrows.get(arrow)?.focus({ preventScroll: true });
  }

  #label() {
    const { position } = this.#host;
    for (const [index, element] of this.#view.arrows) {
      const ahead = this.#saysAhead ? ` ${aheadText(position, index)}` : "";
      element.setAttribute("aria-label", arrowText(position.board.arrows[index]) + ahead);
    }
  }
}
