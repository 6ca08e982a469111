// A game's page starts with only the styles and words that the first move needs.

import { find, html } from "./dom.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * A module that was left for later, once the styles and words that it needs have come too.
 * @template Module
 * @param {Promise<Module>} module
 */
export async function withTheRest(module) {
  loading ??= Promise.all([import("./all-words.js"), allStyles()]);
  return (await Promise.all([module, loading]))[0];
}

const allStyles = () =>
  new Promise((done, failed) => {
    const first = find('link[href$="styles/game.css"]');
    if (!first) return done(null);
    const href = new URL("../styles/site.css", import.meta.url).href;
    first.after(html("link", { rel: "stylesheet", href, load: () => done(null), error: failed }));
  });
