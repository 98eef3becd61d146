/**
 * The service worker. Each release has a cache, whose page always matches its assets: the page comes with this script,
 * and not from the host, which can still be serving that of another release.
 */
export {};
declare const self: ServiceWorkerGlobalScope,
  PAGE: string,
  RELEASE: string,
  ASSETS: string[],
  OPTIONAL_ASSETS: string[];

/** These keep their names when they change, so the host is asked first. */
const PUBLIC_FILES = ["schedule.tsv", "icon.svg", "manifest.webmanifest"];
/** The same, but saved only once they have been used. */
const OPTIONAL_FILES = ["schedule-korean.tsv", "licences.txt"];
const PATIENCE_MILLISECONDS = 2000;

// Several copies of the site can share an origin, and with it the caches.
const SCOPE = self.registration.scope,
  PREFIX = `wordladder ${SCOPE} `,
  CACHE = PREFIX + RELEASE;

/** The newest first. */
async function otherReleases(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE).reverse();
}

function savedIn(cacheName: string, name: string): Promise<Response | undefined> {
  return caches.match(SCOPE + name, { cacheName, ignoreVary: true });
}

/** Gives nothing if storage fails, so that the site still works online. */
async function saved(name: string): Promise<Response | undefined> {
  try {
    for (const cacheName of [CACHE, ...(await otherReleases())]) {
      const response = await savedIn(cacheName, name);
      if (response) return response;
    }
  } catch {
    return undefined;
  }
}

async function save(name: string, response: Response): Promise<void> {
  await (await caches.open(CACHE)).put(SCOPE + name, response);
}

/** Some hosts answer for a missing file with a page, and status 200. */
function isFile(response: Response): boolean {
  return response.status === 200 && !response.headers.get("Content-Type")?.startsWith("text/html");
}

async function download(name: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(SCOPE + name, { cache });
  if (!isFile(response)) throw new Error(`${name} is missing: status ${response.status}`);
  return response;
}

/** If any file fails, the release before stays in use, and the browser tries again on a later visit. */
async function install(): Promise<void> {
  // An asset's name changes with its content, so another release's copy is as good as the host's.
  await Promise.all([
    ...ASSETS.map(async (name) => save(name, (await saved(name)) ?? (await download(name, "default")))),
    ...PUBLIC_FILES.map(async (name) => save(name, await download(name, "no-cache"))),
    ...[...OPTIONAL_ASSETS, ...OPTIONAL_FILES].map(async (name) => {
      const copy = await saved(name);
      if (copy) await save(name, copy);
    }),
  ]);
  // The page comes last, so a cache that has one is complete.
  await save("", new Response(PAGE, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await self.skipWaiting();
}

/** Of the last complete release, keeps what this one lacks, since a tab that is still open may ask for it. */
async function dropOtherReleases(): Promise<void> {
  let keepsOne = false;
  for (const cacheName of await otherReleases()) {
    if (keepsOne || !(await savedIn(cacheName, ""))) {
      await caches.delete(cacheName);
      continue;
    }
    keepsOne = true;
    const cache = await caches.open(cacheName);
    for (const name of [...ASSETS, ...OPTIONAL_ASSETS])
      if (await savedIn(CACHE, name)) await cache.delete(SCOPE + name, { ignoreVary: true });
  }
}

function saveInBackground(event: FetchEvent, name: string, response: Response): void {
  if (isFile(response)) event.waitUntil(save(name, response.clone()).catch(() => undefined));
}

async function savedFirst(event: FetchEvent, name: string): Promise<Response> {
  const copy = await saved(name);
  if (copy) return copy;
  const response = await fetch(event.request);
  saveInBackground(event, name, response);
  return response;
}

/** A host can also stall in the middle of a file, so this waits for all of it. */
async function fromHost(event: FetchEvent, name: string): Promise<Response> {
  const response = await fetch(event.request, { cache: "no-cache" });
  await response.clone().arrayBuffer();
  if (name !== "") saveInBackground(event, name, response);
  return response;
}

async function hostFirst(event: FetchEvent, name: string): Promise<Response> {
  const answer = fromHost(event, name),
    usable = answer.then(
      (response) => (response.status < 400 ? response : undefined),
      () => undefined,
    );
  // An answer that comes too late is still saved for the next visit.
  event.waitUntil(usable);
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  return (await Promise.race([usable, tooLate])) ?? (await saved(name)) ?? answer;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(Promise.all([self.clients.claim(), dropOtherReleases()])));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const name = url.slice(SCOPE.length).replace(/[?#].*/, "");
  // Any other address may belong to another site under this one's path.
  if (name.startsWith("assets/")) event.respondWith(savedFirst(event, name));
  else if (name === "" || name === "index.html") event.respondWith(hostFirst(event, ""));
  else if ([...PUBLIC_FILES, ...OPTIONAL_FILES].includes(name)) event.respondWith(hostFirst(event, name));
});
