/** The service worker. It keeps one build's files, and a new build replaces them all at once. */
declare const self: ServiceWorkerGlobalScope;
declare const BUILD: string;
declare const FILES: string[];

const PREFIX = `assegai ${self.registration.scope} `;
/** Hosts rename and redirect pages, so the page says under which path it was found. */
const PAGE = new URL(self.location.href).searchParams.get("page") ?? "assegai.html";

/** A browser will not open a page from a stored answer that came by a redirect. */
async function keep(cache: Cache, file: string): Promise<void> {
  const response = await fetch(file, { cache: "reload" });
  if (!response.ok) throw new Error(`${file} is missing`);
  await cache.put(file, new Response(response.body, response));
}

self.addEventListener("install", (event) => {
  event.waitUntil(
    caches
      .open(PREFIX + BUILD)
      .then((cache) => Promise.all([PAGE, ...FILES].map((file) => keep(cache, file))))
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
  const isPage = new URL(event.request.url).pathname.endsWith("/assegai.html");
  event.respondWith(
    caches
      .match(isPage ? PAGE : event.request, { cacheName: PREFIX + BUILD, ignoreSearch: true })
      .then((kept) => kept ?? fetch(event.request)),
  );
});

export {};
