// The page that the server gives out.

import { server } from "./server.js";
import { start } from "./start.js";

/** Only a secure page, or one on this machine, may have a service worker. */
function keepPageForOutages() {
  const { trustedTypes } = /** @type {any} */ (window);
  const address = trustedTypes?.createPolicy("offline", { createScriptURL: String }).createScriptURL("offline.js");
  const files = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/static/"));
  navigator.serviceWorker?.register(address ?? "offline.js").catch(() => {});
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(["./", ...files.map(({ name }) => name)]));
}

keepPageForOutages();
await start(server);
