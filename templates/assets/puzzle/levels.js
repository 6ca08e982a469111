// The settings and limits of each level and weekday. The twin of generator/puzzle/levels.py,
// which says what each one does. Changing any of them changes old boards.

/** @typedef {[least: number, most: number]} Span */
/** @typedef {ReturnType<typeof level>} Level */
/** @typedef {{nearby: number, atRandom: Span}} Target */

export const FEWEST_EACH_WAY = 12; // per cent of the arrows

/** @param {[number, number, Span, Span, number, number, number, number, Span, Span, Span]} row */
function level(...row) {
  const [size, aim, shortLength, longLength, longArrows, early, bends, pace, ...limits] = row;
  const [exits, arrows, waves] = limits;
  return {
    size,
    aim,
    shortLength,
    longLength,
    longArrows,
    early,
    bends,
    pace,
    exits,
    arrows,
    waves,
  };
}

/** @type {Record<string, Level>} */
// prettier-ignore
export const LEVELS = {
  //          size  aim  short   long    long early bend pace  exits   arrows      waves
  easy:   level( 8,  15, [3, 6], [ 7, 10],  1,    1,  35,   3, [5, 6], [ 12,  19], [ 4,  9]),
  medium: level(12,  33, [3, 7], [ 9, 13],  3,    2,  40,  11, [4, 5], [ 28,  40], [11, 19]),
  hard:   level(18,  73, [3, 8], [11, 16],  4,    2,  45,  34, [3, 4], [ 64,  84], [26, 42]),
  expert: level(26, 148, [3, 9], [13, 22],  7,    2,  45,  90, [2, 3], [135, 170], [52, 99]),
};

// prettier-ignore
export const WEEKDAYS = [
  //  size aim  short   long    long early bend pace  exits     arrows     waves
  level(20, 85, [3, 8], [13, 21],  5,    3,  45,   8, [12, 13], [80, 100], [14, 24]), // Monday
  level(20, 85, [3, 8], [13, 21],  5,    3,  45,  16, [10, 11], [80, 100], [20, 30]),
  level(20, 85, [3, 8], [13, 21],  5,    3,  45,  23, [ 8,  9], [80, 100], [24, 35]),
  level(20, 86, [3, 8], [13, 21],  5,    2,  45,  30, [ 6,  7], [80, 100], [28, 40]),
  level(20, 87, [3, 8], [13, 21],  5,    2,  45,  38, [ 4,  5], [80, 100], [33, 45]),
  level(20, 88, [3, 8], [13, 21],  4,    1,  45,  46, [ 3,  4], [80, 100], [38, 52]),
  level(20, 90, [3, 8], [12, 19],  4,    1,  45,  90, [ 2,  3], [80, 100], [45, 70]), // Sunday
];

/** @type {Target[]} */
export const TARGETS = [
  { nearby: 295, atRandom: [551, 609] }, // Monday
  { nearby: 332, atRandom: [694, 766] },
  { nearby: 374, atRandom: [831, 919] },
  { nearby: 421, atRandom: [969, 1071] },
  { nearby: 474, atRandom: [1121, 1239] },
  { nearby: 533, atRandom: [1273, 1407] },
  { nearby: 600, atRandom: [1425, 1575] }, // Sunday
];
