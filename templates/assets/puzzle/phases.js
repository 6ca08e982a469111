// Fill a grid with arrows. The twin of generator/puzzle/phases.py.

/** @import {Arrow, Square} from "./board.js" */

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * @param {import("./levels.js").Level} level
 * @param {import("./chance.js").Chance} chance
 */
export function construct({ size, exits }, chance) {
  const taken = new Set();
  /** @type {Arrow[]} */
  const order = [];
  /** @param {Square} square */
  const empty = ([x, y]) => x >= 0 && y >= 0 && x < size && y < size && !taken.has(y * size + x);
  /** @param {Square} square */
  const take = ([x, y]) => taken.add(y * size + x);
  /** @param {Square} square */
  const beside = ([x, y]) =>
    STEPS.map(([dx, dy]) => /** @type {Square} */ ([x + dx, y + dy])).filter(empty);
  for (;;) {
    /** @type {Arrow[]} */
    const starts = [];
    for (let i = 0; i < size; i++) {
      [
        [i, size - 1],
        [0, i],
        [i, 0],
        [size - 1, i],
      ].forEach(([x, y], side) => {
        const [dx, dy] = STEPS[side];
        let lane = 0;
        while (lane < size && !empty([x, y])) [x, y, lane] = [x + dx, y + dy, lane + 1];
        if (empty([x + dx, y + dy]) && (lane === 0) === order.length < exits)
          starts.push([
            [x, y],
            [x + dx, y + dy],
          ]);
      });
    }
    if (!starts.length) return order;
    const path = chance.pick(starts);
    path.forEach(take);
    const length = 2 + chance.below(5);
    for (let options; (options = beside(path[path.length - 1])).length;) {
      const lone = options.filter((square) => !beside(square).length);
      if (path.length >= length && !lone.length) break;
      path.push(chance.pick(lone.length ? lone : options));
      take(path[path.length - 1]);
    }
    order.push(path.reverse());
  }
}
