// The service worker. Pages come from the network whenever it answers, so a new release arrives
// with the next load. Assets never change at their address, so they come from the cache.
// Boards need no cache: without a network, the page makes them.

const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);
const ROOT = worker.registration.scope;
const ARCHIVE = `${ROOT}archive/`;
const FAMILY = `clearshot:${RELEASE.series}:${ROOT} `;
const CACHE = FAMILY + RELEASE.version;
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  if (request.url.startsWith(`${ROOT}assets/`)) event.respondWith(asset(request));
  else if (request.mode === "navigate" || request.destination === "image") {
    event.respondWith(latest(request));
  }
});

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.assets);
  await cache.addAll(RELEASE.pages.map((page) => new Request(ROOT + page, { cache: "no-cache" })));
  // Taking over at once is safe: nothing reloads, and an open game keeps its own assets.
  await worker.skipWaiting();
}

/** The release before this one stays, for games that are still open. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function asset(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** @param {Request} request */
async function latest(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const cache = await caches.open(CACHE);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" }).then((response) => {
    // A day's page is not kept: offline, the home page stands in for any of them.
    if (response.ok && !dayOf(address)) cache.put(address, response.clone()).catch(() => {});
    return response;
  });
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, slow]).catch(() => null);
  if (answer instanceof Response && answer.status < 500) return answer;
  if (dayOf(address)) return Response.redirect(`${ROOT}?date=${dayOf(address)}`);
  const kept = await cache.match(address, { ignoreVary: true });
  const isMonth = address.startsWith(ARCHIVE) && address !== ARCHIVE;
  return kept ?? (isMonth ? fresh.catch(() => Response.redirect(ARCHIVE)) : fresh);
}

/** @param {string} address */
function dayOf(address) {
  return /^daily\/([\d-]{10})\/?$/.exec(address.slice(ROOT.length))?.[1];
}
