// An icon like those in parts/icons.html, for controls that scripts make.

import { svg } from "./dom.js";

/** @param {string} d a path on a grid of 24 */
export const icon = (d, style = "") =>
  svg(
    "svg",
    { class: `icon ${style}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d }),
  );
