// The settings of each level and weekday. The twin of generator/puzzle/levels.py.

/** @typedef {{size: number, arrows: number[], exits: number}} Level */

/** @type {Record<string, Level>} */
export const LEVELS = {
  easy: { size: 8, arrows: [12, 20], exits: 6 },
  medium: { size: 12, arrows: [28, 40], exits: 6 },
  hard: { size: 18, arrows: [62, 84], exits: 5 },
  expert: { size: 26, arrows: [125, 175], exits: 4 },
};
export const WEEKDAYS = [14, 11, 9, 7, 5, 4, 3].map((exits) => ({
  size: 20,
  arrows: [80, 100],
  exits,
}));
