// The one moment at which what a page shows may have stopped being true. Each page answers it by
// drawing itself again from what is stored.

import { isGrace, today } from "./today.js";

/**
 * "shown" is Back, or a return to the tab. "stored" is a write, by another tab or by the settings.
 * "clock" is midnight, the end of the grace, or waking from sleep.
 * @typedef {"shown" | "stored" | "clock"} Cause
 */

/** A page in view hears from its timers every second, unless the device was asleep. */
export const SLEEP_MS = 30000;
const SETTLE_MS = 50;

/** @type {((cause: Cause) => void)[]} */
const listeners = [];

/** @param {(cause: Cause) => void} redraw */
export const onWorldChange = (redraw) => void listeners.push(redraw);

/**
 * A hidden page does nothing, since it is redrawn when it is shown.
 * @param {Cause} cause
 */
export function worldChanged(cause) {
  if (!document.hidden) for (const redraw of listeners) redraw(cause);
}

const period = () => `${today()} ${isGrace()}`;
let last = { period: period(), at: Date.now() };

setInterval(() => {
  const before = last;
  last = { period: period(), at: Date.now() };
  if (last.period !== before.period || last.at - before.at > SLEEP_MS) worldChanged("clock");
}, 1000);
addEventListener("pageshow", ({ persisted }) => persisted && worldChanged("shown"));
document.addEventListener("visibilitychange", () => worldChanged("shown"));

// An import in another tab is thousands of writes.
let settling = 0;
addEventListener("storage", () => {
  clearTimeout(settling);
  settling = setTimeout(() => worldChanged("stored"), SETTLE_MS);
});
