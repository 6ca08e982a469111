// What a page does once it is usable: get ready for life without a network, and send what waits.

import { addressOf } from "../game/addresses.js";
import { SERVICE, waitingDays } from "../game/outbox.js";
import { find } from "../view/dom.js";
import "./settings.js"; // so that they open at once

navigator.serviceWorker?.register(addressOf("worker")).catch(() => {});

// An embed's runs are sent by the site, once carried there, or one game would get two rows.
if (SERVICE && !find("[data-embedded]") && waitingDays().length) {
  import("../play/sending.js").then(({ sendOutbox }) => sendOutbox());
}
