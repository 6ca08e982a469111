// Emptying the outbox. A player gets a name and a secret only when there is a run to send, so
// until then an import can still bring their own.

import * as outbox from "../game/outbox.js";
import { knownPlayer, namePlayer } from "../game/player.js";
import { preferences } from "../game/preferences.js";
import { submit } from "../game/scores.js";
import { say } from "../view/words.js";

const LONGEST_NAME = 24;

export async function sendOutbox() {
  try {
    for (const day of outbox.waitingDays()) {
      if (!preferences().listed || (await send(day))) outbox.remove(day);
    }
  } catch {
    // The service can't be reached. What is left waits for the next call.
  }
}

/** @param {string} day */
function send(day) {
  const { name } = knownPlayer() ?? namePlayer(inventName());
  return submit(day, name, outbox.runOf(day));
}

function inventName() {
  /** @param {string} key */
  function pick(key) {
    const words = say(key).split(",");
    return words[Math.floor(Math.random() * words.length)].trim();
  }
  const [first, last] = [pick("names.first"), pick("names.last")];
  const name = say("names.pattern", { first, last, number: 10 + Math.floor(Math.random() * 90) });
  return [...name].slice(0, LONGEST_NAME).join("");
}
