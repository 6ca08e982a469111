// What every page has: the settings, and getting ready for life without a network.

import config from "../config.js";
import { addressOf } from "../game/addresses.js";
import { SERVICE, waitingDays } from "../game/outbox.js";
import { prefer, preferences } from "../game/preferences.js";
import { onWorldChange, worldChanged } from "../game/world.js";
import "../input/dismiss.js";
import "../input/keys.js";
import { find, findAll } from "../view/dom.js";
import { withTheRest } from "../view/the-rest.js";

const IDLE_MS = 1000;

const { href, hash } = location; // before a page rewrites its address
if (hash.startsWith("#hand-over=") || config.movedTo) {
  withTheRest(import("../play/hand-over.js")).then(({ handOver }) => handOver(new URL(href)));
}

const dialog = /** @type {HTMLDialogElement} */ (find("#settings"));

function showPreferences() {
  /** @type {Record<string, unknown>} */
  const chosen = preferences();
  const { theme, colours, hideClock } = preferences();
  const { dataset, classList } = document.documentElement;
  dataset.theme = theme;
  classList.toggle("coloured", colours);
  classList.toggle("clockless", hideClock);
  // The browser's own bars take the first colour whose query holds.
  findAll("meta[name=theme-color]").forEach((meta, place) => {
    const scheme = place ? "dark" : "light";
    const forced = theme === scheme ? "all" : "not all";
    meta.setAttribute("media", theme === "system" ? `(prefers-color-scheme: ${scheme})` : forced);
  });
  for (const input of /** @type {HTMLInputElement[]} */ (findAll("input", dialog))) {
    input.checked = chosen[input.name] === (input.type === "radio" ? input.value : true);
  }
}

find("#listed").hidden = !SERVICE;
find("#pictures")?.toggleAttribute("hidden", !config.pictures);
find("#open-settings")?.addEventListener("click", () => {
  showPreferences();
  dialog.showModal();
});
find("#close-settings").addEventListener("click", () => dialog.close());
dialog.addEventListener("change", ({ target }) => {
  const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
  prefer({ [name]: type === "radio" ? value : checked });
  worldChanged("stored");
});
if (find("[data-offer]")) withTheRest(import("./languages.js"));
showPreferences();
onWorldChange(showPreferences);

/**
 * Call once the page is usable, so that nothing here competes with it.
 * @param {() => unknown} [more]
 */
export function whenIdle(more) {
  setTimeout(async () => {
    more?.();
    registerWorker().catch(() => {});
    // An embed's runs are sent by the site, once carried there, or one game would get two rows.
    const isSender = SERVICE && !find("[data-embedded]");
    if (isSender && waitingDays().length)
      (await withTheRest(import("../play/sending.js"))).sendOutbox();
  }, IDLE_MS);
}

/** In a sandboxed frame, even asking for service workers throws. */
const registerWorker = async () => navigator.serviceWorker.register(addressOf("worker"));
