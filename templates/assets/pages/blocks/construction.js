// Stepping through the real generator's work on one board, then clearing it.

import { Position } from "../../puzzle/rules.js";
import { find, html } from "../../view/dom.js";
import { drawPosition } from "../../view/drawing.js";
import { scrubber } from "../../view/scrubber.js";
import { say } from "../../view/words.js";

/** @typedef {[phase: string, arrows: import("../../puzzle/board.js").Arrow[]]} Step */

const STEP_MS = 650;

/** @param {HTMLElement} block */
export function enliven(block) {
  /** @type {{size: number, steps: Step[]}} */
  const { size, steps: building } = JSON.parse(String(block.dataset.construction));
  const [, order] = building[building.length - 1];
  /** @type {Step[]} */
  const clearing = order.map((_, done) => ["clear", order.slice(done + 1)]);
  const steps = [...building, ...clearing];
  const screen = html("div", { class: "picture" });

  /** @param {number} step */
  function show(step) {
    const [phase, arrows] = steps[step];
    const before = new Set(steps[step - 1]?.[1].map(String));
    /** @param {number} index picked out: what is new while building, and next while clearing */
    const isNews = (index) =>
      phase === "clear" ? index === 0 : !before.has(String(arrows[index]));
    const position = new Position({ width: size, height: size, arrows });
    screen.replaceChildren(drawPosition(position, (index) => (isNews(index) ? "subject" : "")));
    return say("phase.step", { step: step + 1, steps: steps.length, phase: say(`phase.${phase}`) });
  }

  const { element } = scrubber(steps.length - 1, show, () => STEP_MS);
  find(".stepper", block).append(screen, element);
}
