// Fingers and the mouse. Pressing lights an arrow, releasing chooses it, sliding off cancels.
// Each finger is followed on its own, so two thumbs can play; only moving them makes a pinch.

/** @import { Zoom } from "./zoom.js" */
/**
 * @typedef {object} Targets
 * @property {(event: PointerEvent) => number | null} arrowAt
 * @property {(arrow: number, event: PointerEvent) => () => void} light returns how to unlight it
 * @property {(arrow: number, event: PointerEvent) => void} choose
 */
/**
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {PointerEvent} last
 * @property {number | null} arrow null once the press can no longer choose anything
 * @property {() => void} unlight
 * @property {boolean} isDragging
 */

const WOBBLE_PX = 10; // a finger moves this much without meaning to

/** @type {(a: PointerEvent, b: PointerEvent) => number} */
const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @type {(a: PointerEvent, b: PointerEvent) => number[]} */
const middle = (a, b) => [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];

/**
 * @param {HTMLElement} surface
 * @param {Targets} targets
 * @param {Zoom} [zoom]
 */
export function followPointers(surface, targets, zoom) {
  /** @type {Map<number, Press>} */
  const presses = new Map();

  /** @param {Press} press */
  function cancel(press) {
    press.unlight();
    press.arrow = null;
  }

  /** @param {PointerEvent} event */
  function down(event) {
    if (event.button !== 0) return;
    // No other finger is down, whatever became of their events.
    if (event.isPrimary) [...presses.values()].forEach(({ last }) => end(last));
    const arrow = targets.arrowAt(event);
    const unlight = arrow === null ? () => {} : targets.light(arrow, event);
    presses.set(event.pointerId, { start: event, last: event, arrow, unlight, isDragging: false });
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const other = [...presses.values()].find((one) => one !== press);
    const hasMoved = apart(event, press.start) > WOBBLE_PX;
    if (zoom && (press.isDragging || (hasMoved && (other || zoom.isZoomed)))) {
      drag(zoom, press, event, other);
    } else if (hasMoved && targets.arrowAt(event) !== press.arrow) {
      cancel(press);
    }
    press.last = event;
  }

  /**
   * @param {Zoom} zoom
   * @param {Press} press
   * @param {PointerEvent} event
   * @param {Press} [other]
   */
  function drag(zoom, press, event, other) {
    // The wobble that came before a drag is part of it, so the board stays under the fingers.
    const [from, otherFrom] = [press, other ?? press].map((p) => (p.isDragging ? p.last : p.start));
    const otherTo = other?.last ?? event;
    const [[x, y], [toX, toY]] = [middle(from, otherFrom), middle(event, otherTo)];
    if (other) zoom.by(apart(event, otherTo) / (apart(from, otherFrom) || 1), x, y);
    zoom.pan(toX - x, toY - y);
    for (const one of presses.values()) {
      cancel(one);
      one.isDragging = true;
    }
  }

  /** @param {PointerEvent} event */
  function end(event) {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    press?.unlight();
    return press?.arrow ?? null;
  }

  /** @param {PointerEvent} event */
  function up(event) {
    move(event);
    const arrow = end(event);
    if (arrow !== null) targets.choose(arrow, event);
  }

  surface.addEventListener("pointerdown", down);
  surface.addEventListener("mousedown", (event) => event.preventDefault()); // keeps focus put
  surface.addEventListener("contextmenu", (event) => presses.size && event.preventDefault());
  // iOS zooms the page on two quick taps, and has ignored touch-action when deciding to.
  surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", end);
}
