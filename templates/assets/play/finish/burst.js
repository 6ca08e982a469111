// The finish: a last volley of small arrows, from the middle of the board outward.

import { prefersStillness, svg } from "../../view/dom.js";
import { drawArrow } from "../../board/drawing.js";

const COUNT = 28;

/** @param {HTMLElement} stage */
export function burst(stage) {
  if (prefersStillness()) return;
  const sky = svg("svg", { class: "burst", viewBox: "-250 -250 500 500", "aria-hidden": "true" });
  stage.append(sky);
  const flights = Array.from({ length: COUNT }, (_, place) => {
    const arrow = drawArrow(
      [
        [0, -0.5],
        [1, -0.5],
      ],
      place % 3 ? "subject" : "",
    );
    const turn = `rotate(${place / COUNT}turn)`;
    sky.append(arrow);
    return arrow.animate(
      [
        { transform: `${turn} translateX(20px)`, opacity: 0 },
        { opacity: 1, offset: 0.3 },
        { transform: `${turn} translateX(${place % 2 ? 380 : 300}px)`, opacity: 0 },
      ],
      { duration: 1100, delay: 60 + (place % 4) * 70, easing: "ease-out", fill: "both" },
    ).finished;
  });
  Promise.allSettled(flights).then(() => sky.remove());
}
