// Keeps a copy of the whole app, and answers from it. The build fills in the version and the files.

/** @typedef {Event & { request: Request, waitUntil: (work: Promise<unknown>) => void, respondWith: (response: Promise<Response>) => void }} WorkerEvent */

const scope = /** @type {{ clients: { claim: () => Promise<void> }, addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void }} */ (
  /** @type {unknown} */ (self)
);
/** Another copy of the app may live under another path of this host. */
const FAMILY = `whydoku ${location.pathname} `;
const CACHE = `${FAMILY}@VERSION@`;
const FILES = ["./", ..."@FILES@".split(" ")];

scope.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

// A new version takes over once every tab of the old one is closed, so files never mix.
scope.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(FAMILY) && name !== CACHE;
  const cleared = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => scope.clients.claim()));
});

scope.addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
