// The shape of a new arrow: how long it is, and where its shaft winds.
// The twin of generator/puzzle/shapes.py.

import { highest, quotient, range } from "./builtins.js";

/** @import { Chance } from "./chance.js" */
/** @import { Draft, Line, Piece } from "./draft.js" */
/** @import { Span } from "./levels.js" */

const LONGEST_RUN = 4; // steps without a bend; longer ones lie side by side as stripes

/**
 * Lengths that average the room left over the arrows still wanted.
 * @param {Draft} draft
 * @returns {Span}
 */
export function shortLengths(draft) {
  const [least, most] = draft.level.shortLength;
  const wanted = Math.max(1, draft.level.aim - draft.settled.length - draft.waiting.length);
  return [least, Math.max(least, Math.min(most, quotient(2 * draft.room, wanted) + 1 - least))];
}

/**
 * A random arrow, grown back from its head, through the square `via` if one is given.
 *
 * It is cut short where it runs out of room, or would leave a lone square that no arrow could
 * fill. The draft is left as it was.
 * @param {Draft} draft
 * @param {Chance} chance
 * @param {Line} line
 * @param {number} head
 * @param {Span} lengths
 * @returns {Piece | null}
 */
export function grow(draft, chance, line, head, lengths, via = 0) {
  const { empty } = draft;
  const length = chance.between(...lengths);
  const lane = range(line.front, head, line.step);
  const squares = [head, head + line.step];
  empty[head] = empty[head + line.step] = 0;
  for (let square; (square = nextSquare(draft, chance, squares, lane, length, via));) {
    squares.push(square);
    empty[square] = 0;
  }
  while (squares.length && strandsASquare(draft, squares)) empty[Number(squares.pop())] = 1;
  for (const square of squares) empty[square] = 1;
  return squares.length >= 2 && (!via || squares.includes(via)) ? { line, squares } : null;
}

/**
 * Where the tail goes next, or 0 if it stops here.
 * @param {Draft} draft
 * @param {Chance} chance
 * @param {number[]} squares
 * @param {number[]} lane
 * @param {number} length
 * @param {number} via
 */
function nextSquare(draft, chance, squares, lane, length, via) {
  const { empty, stride } = draft;
  const tail = squares[squares.length - 1];
  const heading = tail - squares[squares.length - 2];
  const ahead = tail + heading;
  const mustBend = squares.at(-1 - LONGEST_RUN) === tail - LONGEST_RUN * heading;
  const ways = [];
  for (const step of draft.steps) {
    const way = tail + step;
    if (empty[way] && !lane.includes(way) && !(mustBend && way === ahead)) {
      if (isLone(empty, stride, way)) return way; // now or never
      ways.push(way);
    }
  }
  if (!ways.length) return 0;
  if (empty[via] && squares.length < draft.level.shortLength[1]) {
    return highest(ways, (way) => -draft.distance(way, via));
  }
  if (squares.length >= length) return 0;
  if (ways.length > 1 && ways.includes(ahead)) {
    if (chance.below(100) >= draft.level.bends) return ahead;
    ways.splice(ways.indexOf(ahead), 1);
  }
  return chance.pick(ways);
}

/**
 * @param {Draft} draft
 * @param {number[]} squares
 */
function strandsASquare({ empty, stride, steps }, squares) {
  return squares.some((square) =>
    steps.some((step) => empty[square + step] && isLone(empty, stride, square + step)),
  );
}

/**
 * @param {number[]} empty
 * @param {number} stride
 * @param {number} square
 */
function isLone(empty, stride, square) {
  return !(
    empty[square - 1] ||
    empty[square + 1] ||
    empty[square - stride] ||
    empty[square + stride]
  );
}
