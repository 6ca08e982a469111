// The day's times under a finished board. Whatever the service does, play never waits for it.

import { waitingDays } from "../game/outbox.js";
import { knownPlayer } from "../game/player.js";
import * as scores from "../game/scores.js";
import { find, html } from "../view/dom.js";
import { say } from "../view/words.js";
import { listingForm } from "./listing.js";
import { sendOutbox } from "./sending.js";
import { timesView } from "./times-view.js";

const FIRST_RETRY_MS = 4000;
const LAST_RETRY_MS = 300000;

export class Times {
  #session;
  #section = find("#times");
  #body = html("div", { class: "stack" });
  #retry = { timer: 0, wait: FIRST_RETRY_MS };
  #turn = 0;

  /** @param {import("../game/session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#section.append(this.#body);
    find("#place").onclick = () => this.#section.focus();
    addEventListener("online", () => this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    session.addEventListener("change", () => this.#section.hidden && this.refresh());
    this.refresh();
  }

  async refresh() {
    const { id: day, save } = this.#session;
    if (!save.finishes.length) return;
    const turn = ++this.#turn;
    this.#section.hidden = false;
    clearTimeout(this.#retry.timer);
    if (!this.#body.hasChildNodes()) this.#tell(say("times.loading"));
    await sendOutbox();
    this.#offerListing();
    const answers = await Promise.all([scores.dayList(day), scores.standing(day)]).catch(
      () => null,
    );
    if (turn !== this.#turn) return; // a later request is on its way
    const isWaiting = waitingDays().includes(day);
    if (answers && !isWaiting) {
      this.#body.replaceChildren(...timesView(...answers));
      showPlace(answers[1]);
      return;
    }
    this.#tell(say(isWaiting ? "times.will_send" : "times.unreachable"));
    this.#retry.timer = setTimeout(() => this.refresh(), this.#retry.wait);
    this.#retry.wait = Math.min(this.#retry.wait * 2, LAST_RETRY_MS);
  }

  #offerListing() {
    const player = knownPlayer();
    if (!player || this.#body.nextSibling) return;
    this.#body.after(listingForm(player, () => this.refresh()));
  }

  /** @param {string} text */
  #tell(text) {
    this.#body.replaceChildren(html("p", { class: "soft" }, text));
  }
}

/**
 * On a phone the list is below the fold, so the result has the rank, and leads to it.
 * @param {import("../game/scores.js").Standing | null} own
 */
function showPlace(own) {
  const place = find("#place");
  place.hidden = !own?.rank;
  if (own?.rank) place.textContent = say("times.short_rank", { rank: own.rank, count: own.ranked });
}
