// A service worker that keeps the page's own files, so that a reload while the server is down waits for it.

/** @typedef {Event & {request: Request, data: string[], respondWith: Function, waitUntil: Function}} WorkerEvent */

const kept = () => caches.open("tenfoot");

/** @param {Request} request */
async function fetchOrRecall(request) {
  const fresh = await fetch(request).catch(() => Response.error());
  const hasFailed = fresh.type === "error" || fresh.status >= 500;
  return (hasFailed && (await (await kept()).match(request))) || fresh;
}

addEventListener("message", (event) => {
  const message = /** @type {WorkerEvent} */ (/** @type {Event} */ (event));
  message.waitUntil(kept().then((cache) => cache.addAll([...new Set(message.data)])));
});

addEventListener("fetch", (event) => {
  const fetching = /** @type {WorkerEvent} */ (event);
  // Another program may be served at this address one day.
  const [home, asked] = [new URL("./", location.href).href, fetching.request.url.split("#")[0]];
  if (asked === home || asked.startsWith(`${home}static/`)) fetching.respondWith(fetchOrRecall(fetching.request));
});
