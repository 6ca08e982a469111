// The colours of a picture board's arrows, as styles for both schemes.

import { legible, wash } from "./inks.js";

/** @param {string[]} colours */
export const stylesOf = (colours) =>
  colours.map((colour) => {
    const [line, ground] = [legible(colour), wash(colour)];
    return `--line-light:${line.light};--line-dark:${line.dark};--wash-light:${ground.light};--wash-dark:${ground.dark}`;
  });
