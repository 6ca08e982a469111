// The site's addresses, in the page's language. The build takes them from render/urls.py.

import config from "../config.js";

/** The site's root, wherever it is hosted: this file is assets/HASH/browser/addresses.js. */
export const ROOT = new URL("../../../", import.meta.url);

/**
 * @param {keyof typeof config.addresses} name
 * @param {string} [date] for the address of one day's page or file
 */
export const addressOf = (name, date = "") =>
  new URL(config.addresses[name].replace("{date}", date), ROOT);

/**
 * @param {string} level
 * @param {number} seed
 */
export const seedAddress = (level, seed) =>
  new URL(`?seed=${seed}&d=${level}`, addressOf("freePlay"));
