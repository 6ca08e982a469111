// Talking to the service for the day's times.

import { SERVICE } from "./outbox.js";
import { forgetPlayer, knownPlayer, namePlayer } from "./player.js";

/** @typedef {{id: string, name: string, time: number, bumps: number, hints: number, rank: number | null}} Entry */
/** @typedef {Entry & {ranked: number, percentile: number | null}} Standing */
/** @typedef {{start: number, step: number, counts: number[]}} Spread */
/** @typedef {{players: number, ranked: number, top: Entry[], spread: Spread}} DayList */

const PATIENCE_MS = 8000;
const REFUSALS = [400, 413, 422];

/**
 * Rejects if the service can't be reached.
 * @param {string} path
 * @param {RequestInit} options
 */
function ask(path, options = {}) {
  return fetch(`${SERVICE}v1/${path}`, { signal: AbortSignal.timeout(PATIENCE_MS), ...options });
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

/**
 * True once the service has taken the run, or refused it for good.
 * @param {string} day
 * @param {string} name
 * @param {object} run
 */
export async function submit(day, name, run) {
  const response = await askAsPlayer("PUT", `days/${day}/me`, { name, run });
  return response.ok || isFinal(response);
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

export async function deleteEntries() {
  accepted(await askAsPlayer("DELETE", "me"));
  forgetPlayer();
}
