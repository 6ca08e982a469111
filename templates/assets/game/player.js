// Who a player is on the day's times: a random secret and a name, kept in this browser.

import * as storage from "./storage.js";

/** @typedef {{format: 1, secret: string, name: string}} Player */

export const PLAYER_KEY = "player";

/**
 * @param {any} value
 * @returns {value is Player}
 */
export const isPlayer = (value) =>
  value?.format === 1 &&
  [value.secret, value.name].every((text) => typeof text === "string") &&
  /^[\da-f]{32}$/.test(value.secret);

export function knownPlayer() {
  const player = storage.read(PLAYER_KEY);
  return isPlayer(player) ? player : null;
}

/**
 * @param {string} name
 * @returns {Player}
 */
export function namePlayer(name) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const secret =
    knownPlayer()?.secret ?? bytes.map((b) => b.toString(16).padStart(2, "0")).join("");
  storage.write(PLAYER_KEY, { format: 1, secret, name });
  return { format: 1, secret, name };
}

export const forgetPlayer = () => storage.remove(PLAYER_KEY);
