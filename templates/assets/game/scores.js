// Talking to the service for the day's times. Runs wait in an outbox until it has answered.

import { RUN_FORMAT } from "../puzzle/run.js";
import { knownPlayer, namePlayer } from "./player.js";
import * as storage from "./storage.js";

/** @import { Session } from "./session.js" */
/** @typedef {{id: string, name: string, time: number, bumps: number, hints: number, rank: number | null}} Entry */
/** @typedef {Entry & {ranked: number, percentile: number | null}} Standing */
/** @typedef {{start: number, step: number, counts: number[]}} Spread */
/** @typedef {{players: number, ranked: number, top: Entry[], spread: Spread}} DayList */

const OUTBOX = "outbox:";
const PATIENCE_MS = 8000;
const REFUSALS = [400, 413, 422];

/**
 * Rejects if the service can't be reached.
 * @param {string} path
 * @param {RequestInit} options
 */
function ask(path, options = {}) {
  const service = document.querySelector("meta[name=scores]")?.getAttribute("content");
  return fetch(`${service}v1/${path}`, { signal: AbortSignal.timeout(PATIENCE_MS), ...options });
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
function askAsPlayer(method, path, body) {
  const headers = {
    Authorization: `Bearer ${knownPlayer()?.secret}`,
    ...(body && { "Content-Type": "application/json" }),
  };
  return ask(path, { method, headers, body: body && JSON.stringify(body) });
}

/** @param {Response} response */
function accepted(response) {
  if (!response.ok) throw new Error(`The scores service answered ${response.status}`);
  return response;
}

/**
 * Whether this is a refusal that no retry would change.
 * @param {Response} response
 */
async function isFinal(response) {
  const body = REFUSALS.includes(response.status) && (await response.json().catch(() => null));
  return Boolean(body) && body.error !== "not_open";
}

const waiting = () => storage.keys().filter((key) => key.startsWith(OUTBOX));

/** @param {Session} session just finished */
export function post({ id, fingerprint, game }) {
  storage.write(OUTBOX + id, { format: RUN_FORMAT, fingerprint, moves: game.moves });
}

/** @param {string} day */
export const isWaiting = (day) => waiting().includes(OUTBOX + day);

/** Sends what is waiting. What can't be sent stays for the next call. */
export async function sendOutbox() {
  for (const key of waiting()) {
    const body = { name: knownPlayer()?.name, run: storage.read(key) };
    const path = `days/${key.slice(OUTBOX.length)}/me`;
    const response = await askAsPlayer("PUT", path, body).catch(() => null);
    if (!response) return;
    if (response.ok || (await isFinal(response))) storage.remove(key);
  }
}

/**
 * @param {string} day
 * @returns {Promise<DayList>}
 */
export const dayList = async (day) =>
  accepted(await ask(`days/${day}`, { cache: "no-cache" })).json();

/**
 * @param {string} day
 * @returns {Promise<Standing | null>}
 */
export async function standing(day) {
  const response = knownPlayer() && (await askAsPlayer("GET", `days/${day}/me`));
  return !response || response.status === 404 ? null : accepted(response).json();
}

/**
 * False if the service won't have that name.
 * @param {string} name
 */
export async function rename(name) {
  const response = await askAsPlayer("PUT", "me", { name });
  if (await isFinal(response)) return false;
  accepted(response);
  namePlayer(name);
  return true;
}

export function emptyOutbox() {
  waiting().forEach(storage.remove);
}

export async function deleteEntries() {
  accepted(await askAsPlayer("DELETE", "me"));
}
