// Keeps one whole build for offline play. A new build waits until a player asks for it.

const FILES = null; // Set by the build: each address, with the hash of its content.
const BUILD = null; // Set by the build

// Other sites, and other copies of Parlour, may share this origin.
const HOME = new URL(registration.scope);
const PREFIX = `parlour:${HOME.pathname}:`;
const CACHE = PREFIX + BUILD;

const isHashed = (name) => /-[0-9a-f]{10}[./]/.test(name);
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function kept(name, cacheNames) {
  for (const cacheName of cacheNames) {
    const response = await caches.match(new URL(name, HOME), { cacheName });
    if (response) return response;
  }
}

// If any file is missing, cut short or from another build, the install fails and the old build stays.
async function install() {
  const earlier = await ourCaches();
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(FILES).map(async ([name, integrity]) => {
      const url = new URL(name, HOME);
      // Some hosts redirect `index.html`, and a redirected response can't answer a navigation.
      const get = (mode) => fetch(name === "index.html" ? HOME : url, { integrity, cache: mode });
      const response = isHashed(name)
        ? (await kept(name, earlier)) ?? (await get("default").catch(() => get("reload")))
        : await get("reload");
      await cache.put(url, response);
    }),
  );
}

// Only a tab that we have just opened is known to run this build. Any other may need an older one,
// and a newer one may be on its way. A tab isn't listed until it has opened, so we wait for that.
async function tidy(openedId) {
  if (!(await clients.get(openedId))) return;
  const names = await ourCaches();
  const tabs = await clients.matchAll();
  if (tabs.some((tab) => tab.id !== openedId) || registration.installing || registration.waiting) return;
  for (const name of names) if (name !== CACHE) await caches.delete(name);
}

async function answer(name, request) {
  return (await kept(name, [CACHE])) ?? (isHashed(name) && (await kept(name, await ourCaches())) || fetch(request));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", ({ data }) => data === "update" && skipWaiting());

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== HOME.origin || !pathname.startsWith(HOME.pathname)) return;
  const name = pathname.slice(HOME.pathname.length) || "index.html";
  if (Object.hasOwn(FILES, name) || isHashed(name)) event.respondWith(answer(name, event.request));
  if (name === "index.html") event.waitUntil(tidy(event.resultingClientId));
});
