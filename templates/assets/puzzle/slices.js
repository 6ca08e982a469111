// Making a daily without freezing the page: a few milliseconds of work, then a turn for the browser.

import { makeDaily } from "./puzzles.js";

const SLICE = 8; // milliseconds

/**
 * The same board as `daily` gives.
 * @param {Parameters<typeof makeDaily>} call
 */
export async function dailyInSlices(...call) {
  const work = makeDaily(...call);
  // A message, unlike a timer, isn't held back in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  try {
    for (;;) {
      await new Promise((resume) => {
        port1.onmessage = resume;
        port2.postMessage(null);
      });
      const end = performance.now() + SLICE;
      do {
        const step = work.next();
        if (step.done) return step.value;
      } while (performance.now() < end);
    }
  } finally {
    port1.close();
  }
}
