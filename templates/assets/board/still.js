// A picture of a position, not for playing.

import { drawArrow, drawDots, drawSheet, emptySquares } from "./drawing.js";

/**
 * @param {import("../puzzle/rules.js").Position} position
 * @param {(index: number) => string} styleOf
 */
export function drawPosition(position, styleOf) {
  const sheet = drawSheet(position.board);
  const arrows = [...position.remaining].map((i) =>
    drawArrow(position.board.arrows[i], styleOf(i)),
  );
  sheet.ariaHidden = "true";
  sheet.append(drawDots(emptySquares(position)), ...arrows);
  return sheet;
}
