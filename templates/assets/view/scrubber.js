// A slider through numbered steps, with a button that plays them.

import { html } from "./dom.js";
import { say } from "./words.js";

/**
 * @param {number} last the steps are 0 to this
 * @param {(step: number) => string} show draws a step, and returns words for it
 * @param {(step: number) => number} waitBefore in milliseconds, while playing
 */
export function scrubber(last, show, waitBefore) {
  const slider = html("input", { type: "range", max: last, "aria-label": say("scrubber.step") });
  const button = html("button", { click: () => (timer ? stop() : play()) });
  const caption = html("p", { class: "scrubber-caption" });
  const element = html("div", { class: "scrubber" }, caption, button, slider);
  let timer = 0;

  /** @param {number} step */
  function draw(step) {
    slider.valueAsNumber = step;
    caption.textContent = show(step);
    slider.setAttribute("aria-valuetext", caption.textContent);
  }

  function play() {
    if (slider.valueAsNumber === last) draw(0);
    const next = slider.valueAsNumber + 1;
    button.textContent = say("scrubber.stop");
    timer = setTimeout(() => {
      draw(next);
      if (next < last && element.isConnected) play();
      else stop();
    }, waitBefore(next));
  }

  function stop() {
    clearTimeout(timer);
    timer = 0;
    button.textContent = say("scrubber.play");
  }

  /** @param {number} step */
  function goTo(step) {
    stop();
    draw(step);
  }

  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  goTo(0);
  return { element, goTo };
}
