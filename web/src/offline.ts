/** The service worker. It keeps one build's files, and a new build replaces them all at once. */
declare const self: ServiceWorkerGlobalScope;
declare const BUILD: string;
declare const FILES: string[];

const PREFIX = `assegai ${self.registration.scope} `;

self.addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "reload" }));
  event.waitUntil(
    caches
      .open(PREFIX + BUILD)
      .then((cache) => cache.addAll(fresh))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => {
  const isOld = (name: string) => name.startsWith(PREFIX) && name !== PREFIX + BUILD;
  event.waitUntil(
    caches
      .keys()
      .then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))),
  );
});

self.addEventListener("fetch", (event) => {
  event.respondWith(
    caches
      .match(event.request, { cacheName: PREFIX + BUILD, ignoreSearch: true })
      .then((kept) => kept ?? fetch(event.request)),
  );
});

export {};
