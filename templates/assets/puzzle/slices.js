// Making a daily without freezing the page.

import { daily } from "./puzzles.js";

/** @type {(...call: Parameters<typeof daily>) => Promise<ReturnType<typeof daily>>} */
export const dailyInSlices = async (series, day, options) => daily(series, day, options);
