// A game's page starts with only the styles that play needs.

import { find, html } from "./dom.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/** Brings the whole style sheet. Resolves once it has come, or failed to. */
export function allStyles() {
  const first = find('link[href$="styles/game.css"]');
  return (loading ??= new Promise((done) => {
    if (!first) return done(null);
    const href = new URL("../styles/site.css", import.meta.url).href;
    const settle = () => done(null);
    first.after(html("link", { rel: "stylesheet", href, load: settle, error: settle }));
  }));
}
