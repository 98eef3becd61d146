/** The service worker. An asset's name changes with its content, so a saved copy is never stale. */
export {};
declare const self: ServiceWorkerGlobalScope, FILES: string[], RELEASE: string;

// Several copies of the site can share an origin, and with it the caches.
const PREFIX = `wordladder ${self.registration.scope} `,
  CACHE = PREFIX + RELEASE;

async function respond(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE),
    saved = await cache.match(request, { ignoreSearch: true, ignoreVary: true });
  if (saved && request.url.startsWith(`${self.registration.scope}assets/`)) return saved;
  try {
    const response = await fetch(request);
    if (response.status === 200) cache.put(request, response.clone()).catch(() => undefined);
    return response;
  } catch {
    return saved ?? Response.error();
  }
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES))));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(self.registration.scope))
    event.respondWith(respond(event.request));
});
