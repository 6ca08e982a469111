// What every page has: the settings, and getting ready for life without a network.

import { SERVICE, waitingDays } from "../game/outbox.js";
import { prefer, preferences } from "../game/preferences.js";
import { ROOT, find, findAll } from "../view/dom.js";

const IDLE_MS = 1000;

const dialog = /** @type {HTMLDialogElement} */ (find("#settings"));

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
  find("#listed").hidden = !SERVICE;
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
    if (SERVICE && waitingDays().length) (await import("../play/sending.js")).sendOutbox();
  }, IDLE_MS);
}
