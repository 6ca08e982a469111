// What every page has: the settings, and getting ready for life without a network.

import { prefer, preferences } from "../game/preferences.js";
import { keys } from "../game/storage.js";
import { ROOT, find, findAll } from "../view/dom.js";

const IDLE_MS = 1000;

const dialog = /** @type {HTMLDialogElement} */ (find("#settings"));
const hasScores = Boolean(document.querySelector("meta[name=scores]"));

function applyPreferences() {
  const { theme, colours, hideClock } = preferences();
  document.documentElement.dataset.theme = theme;
  document.documentElement.classList.toggle("coloured", colours);
  document.documentElement.classList.toggle("clockless", hideClock);
}

find("#open-settings").addEventListener("click", () => {
  /** @type {Record<string, unknown>} */
  const chosen = preferences();
  for (const input of /** @type {HTMLInputElement[]} */ (findAll("input", dialog))) {
    input.checked = chosen[input.name] === (input.type === "radio" ? input.value : true);
  }
  find("#listed").hidden = !hasScores;
  dialog.showModal();
});
find("#close-settings").addEventListener("click", () => dialog.close());
dialog.addEventListener("change", ({ target }) => {
  const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
  prefer({ [name]: type === "radio" ? value : checked });
  applyPreferences();
});
applyPreferences();

/** Call once the page is usable, so that nothing here competes with it. */
export function whenIdle() {
  setTimeout(async () => {
    navigator.serviceWorker?.register(new URL("sw.js", ROOT)).catch(() => {});
    if (hasScores && keys().some((key) => key.startsWith("outbox:"))) {
      (await import("../game/scores.js")).sendOutbox();
    }
  }, IDLE_MS);
}
