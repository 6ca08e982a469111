// The ways to redraw the arrows at one square of a full board, leaving it full.
// The twin of generator/puzzle/edits.py.

import { NEIGHBOURS, Path, SIDE } from "./layout.js";

/** @import { Edit, Layout } from "./layout.js" */
/** @import { Span } from "./levels.js" */

const TOO_STRAIGHT = 5; // steps without a bend

/** @param {number[]} squares */
const reversed = (squares) => squares.slice().reverse();

/**
 * @param {Layout} layout
 * @param {number} square
 * @param {Span} longLength
 * @returns {Generator<Edit>}
 */
export function* editsAt(layout, square, longLength) {
  const path = layout.pathAt[square];
  const { squares } = path;
  const place = squares.indexOf(square);
  if (place === 0) yield edit([path], reversed(squares));
  if (squares.length >= longLength[0]) return;
  if (place >= 2 && place <= squares.length - 2) {
    yield edit([path], squares.slice(0, place), squares.slice(place));
    yield edit([path], squares.slice(0, place), reversed(squares.slice(place)));
  }
  for (const end of NEIGHBOURS[square]) {
    const taker = layout.pathAt[end];
    if (taker !== path && (end === taker.head || end === taker.squares.at(-1))) {
      yield* grafts(taker, end, path, place, longLength[1]);
    }
  }
}

/**
 * @param {Path} taker
 * @param {number} end
 * @param {Path} giver
 * @param {number} place
 * @param {number} longest
 */
function* grafts(taker, end, giver, place, longest) {
  const { squares } = giver;
  const toHead = [reversed(squares.slice(0, place + 1)), squares.slice(place + 1)];
  const toTail = [squares.slice(place), squares.slice(0, place)];
  for (const [taken, rest] of [toHead, toTail]) {
    const grown =
      end === taker.head ? reversed(taken).concat(taker.squares) : taker.squares.concat(taken);
    if (grown.length > longest || tooStraight(grown)) continue;
    if (rest.length >= 2) yield edit([taker, giver], grown, rest);
    else if (!rest.length && taken.length === 2) yield edit([taker, giver], grown);
  }
}

/** @param {number[]} squares */
function tooStraight(squares) {
  return squares.slice(TOO_STRAIGHT).some((square, i) => {
    const apart = Math.abs(square - squares[i]);
    return apart === TOO_STRAIGHT || apart === TOO_STRAIGHT * SIDE;
  });
}

/** @type {(old: Path[], ...fresh: number[][]) => Edit} */
const edit = (old, ...fresh) => ({ old, fresh: fresh.map((squares) => new Path(squares)) });
