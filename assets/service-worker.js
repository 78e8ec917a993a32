// Keeps one whole build for offline play. A new build waits until a player asks for it.

const FILES = null; // Set by the build: each address, with the hash of its content.
const LANGUAGES = null; // Set by the build: the same for the catalogues, which are kept only once used.
const BUILD = null; // Set by the build

// Other sites, and other copies of Parlour, may share this origin.
const HOME = new URL(registration.scope);
const PREFIX = `parlour:${HOME.pathname}:`;
const CACHE = PREFIX + BUILD;
// The page puts here each language that it uses. They outlast a build.
const LANGUAGE_CACHE = `${PREFIX}languages`;
// The page looks after this one itself.
const SNAPSHOT = `${PREFIX}snapshot`;

const isHashed = (name) => /-[0-9a-f]{10}[./]/.test(name);
const languageOf = (address) => /language-([\w-]+)-[0-9a-f]{10}\.bin$/.exec(address)?.[1];
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== SNAPSHOT);

async function findCached(name, cacheNames) {
  for (const cacheName of cacheNames) {
    const response = await caches.match(new URL(name, HOME), { cacheName });
    if (response) return response;
  }
}

async function cachedLanguages() {
  return (await caches.open(LANGUAGE_CACHE)).keys();
}

async function languagesInUse(earlier) {
  if (earlier.includes(LANGUAGE_CACHE)) return (await cachedLanguages()).map(({ url }) => languageOf(url));
  // A build that has no such cache had French built in, and its players may rely on that.
  return earlier.some((name) => name !== CACHE) ? ["fr"] : [];
}

// If any file is missing, cut short or from another build, the install fails and the old build stays.
async function install() {
  const earlier = await ourCaches();
  const inUse = await languagesInUse(earlier);
  const languages = Object.entries(LANGUAGES).filter(([name]) => inUse.includes(languageOf(name)));
  await Promise.all([cacheFiles(Object.entries(FILES), CACHE, earlier), cacheFiles(languages, LANGUAGE_CACHE, earlier)]);
  await caches.open(LANGUAGE_CACHE);
  // An old build that has lost its page can't be mended, since the host now has ours.
  if (registration.active && !(await findCached("index.html", earlier.filter((name) => name !== CACHE)))) await skipWaiting();
}

async function missingFiles() {
  const keys = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const held = new Set(keys.map(({ url }) => url));
  return Object.entries(FILES).filter(([name]) => !held.has(new URL(name, HOME).href));
}

// Any wording will do, and English has no catalogue.
async function missingCatalogues(language) {
  const wanted = Object.entries(LANGUAGES).filter(([name]) => languageOf(name) === language);
  return wanted.length && (await cachedLanguages()).some(({ url }) => languageOf(url) === language) ? [] : wanted;
}

// A browser short of room empties Cache storage but keeps this worker, and doesn't install it again.
// Tells the page "ready" only on finding everything held, with the catalogue of its language.
async function repair(language, page) {
  const missing = () => Promise.all([missingFiles(), missingCatalogues(language)]);
  const [files, catalogues] = await missing();
  if (!files.length && !catalogues.length) return page.postMessage("ready");
  page.postMessage("preparing");
  await caches.open(LANGUAGE_CACHE);
  const earlier = await ourCaches();
  await Promise.all([cacheFiles(files, CACHE, earlier), cacheFiles(catalogues, LANGUAGE_CACHE, earlier)]);
  page.postMessage((await missing()).flat().length ? "failed" : "ready");
}

async function cacheFiles(files, cacheName, earlier) {
  await Promise.all(
    files.map(async ([name, integrity]) => {
      const url = new URL(name, HOME);
      // Some hosts redirect `index.html`, and a redirected response can't answer a navigation.
      const get = (mode) => fetch(name === "index.html" ? HOME : url, { integrity, cache: mode });
      const response = isHashed(name)
        ? (await findCached(name, earlier)) ?? (await get("default").catch(() => get("reload")))
        : await get("reload");
      await (await caches.open(cacheName)).put(url, response);
    }),
  );
}

// Only a tab that we have just opened is known to run this build. Any other may need an older one,
// and a newer one may be on its way. A tab isn't listed until it has opened, so we wait for that.
async function deleteOldCaches(openedId) {
  if (!(await clients.get(openedId))) return;
  const names = await ourCaches();
  const tabs = await clients.matchAll();
  if (tabs.some((tab) => tab.id !== openedId) || registration.installing || registration.waiting) return;
  for (const name of names) if (name !== CACHE && name !== LANGUAGE_CACHE) await caches.delete(name);
  const cache = await caches.open(LANGUAGE_CACHE);
  for (const request of await cache.keys()) {
    const current = Object.keys(LANGUAGES).find((name) => languageOf(name) === languageOf(request.url));
    if (current && !request.url.endsWith(current) && (await findCached(current, [LANGUAGE_CACHE]))) await cache.delete(request);
  }
}

async function answer(name, request) {
  return (await findCached(name, [CACHE])) ?? (isHashed(name) && (await findCached(name, await ourCaches())) || fetch(request));
}

// The page of a build with files missing may ask for some that the host no longer has.
async function answerPage(request) {
  if (!(await missingFiles()).length) return answer("index.html", request);
  const response = await fetch(request).catch(() => Response.error());
  return response.ok ? response : (await findCached("index.html", [CACHE])) ?? response;
}

// A language that was first chosen while this build was waiting is here only in its older wording.
async function olderCatalogue(name) {
  const older = (await cachedLanguages()).find(({ url }) => languageOf(url) === languageOf(name));
  return older ? caches.match(older, { cacheName: LANGUAGE_CACHE }) : Response.error();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// One at a time, so that two tabs don't fetch the same files.
let repairing = Promise.resolve();
addEventListener("message", (event) => {
  const { data, source } = event;
  if (data === "update") skipWaiting();
  if (!data?.mend) return;
  repairing = repairing.then(() => repair(data.language, source)).catch(() => source.postMessage("failed"));
  event.waitUntil(repairing);
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== HOME.origin || !pathname.startsWith(HOME.pathname)) return;
  const name = pathname.slice(HOME.pathname.length) || "index.html";
  if (languageOf(name)) event.respondWith(answer(name, event.request).catch(() => olderCatalogue(name)));
  else if (name === "index.html") event.respondWith(answerPage(event.request));
  else if (Object.hasOwn(FILES, name) || isHashed(name)) event.respondWith(answer(name, event.request));
  if (name === "index.html") event.waitUntil(deleteOldCaches(event.resultingClientId));
});
