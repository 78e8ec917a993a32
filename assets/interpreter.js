// PyScript's `interpreter`: Pyodide on our trimmed, compiled archives.
// It starts as soon as it is loaded, while PyScript is still setting itself up.
// In a worker named "snapshot" it makes a snapshot of Python's memory, for later starts to begin from.

import * as snapshots from "assets/snapshot.js";

const BUILT = null; // Set by the build

const WASM = { "Content-Type": "application/wasm" };
const address = (name) => new URL(name, import.meta.url).href;
const tell = (kind, detail) => dispatchEvent(new CustomEvent(`parlour:${kind}`, { detail }));
const unpack = async (response) => new Response((await response).body.pipeThrough(new DecompressionStream("gzip")));
// A snapshot records JavaScript's objects by name. A worker lacks these, which our modules name.
const NO_DOCUMENT = { createElement() {}, createElementNS() {}, createTextNode() {} };
const inPage = Boolean(globalThis.document);
const making = !inPage && globalThis.name === "snapshot";
let received = 0;
let compiled;

async function download(name) {
  const response = await fetch(address(name));
  if (!response.ok) throw new Error(`${response.status} for ${name}`);
  return response;
}

// Counts a copy, since the browser reuses compiled WebAssembly only for the original response.
async function count(response) {
  const reader = response.clone().body.getReader();
  for (let part; !(part = await reader.read()).done; ) {
    received += part.value.length;
    tell("progress", received / BUILT.bytes);
  }
}

// Pyodide avoids a crash on iOS, and tells an iPad from a Mac by its touch points.
// A worker has none, so it asks the page.
async function shareTouchPoints() {
  if (navigator.platform !== "MacIntel") return;
  const channel = new BroadcastChannel(import.meta.url);
  if (inPage) {
    channel.onmessage = ({ data }) => data === "ask" && channel.postMessage(navigator.maxTouchPoints);
    return;
  }
  const value = await new Promise((resolve) => {
    channel.onmessage = ({ data }) => data !== "ask" && resolve(data);
    channel.postMessage("ask");
  });
  channel.close();
  Object.defineProperty(navigator, "maxTouchPoints", { value });
}

// `choose` gives Pyodide's further options. It is asked once the downloads are on their way.
async function boot(choose) {
  const responses = [compiled ? Promise.resolve(new Response()) : download(BUILT.wasm), download(BUILT.library), download(BUILT.app)];
  await touchPointsShared;
  const chosen = choose();
  const modules = ["pyodide.js", "pyodide.asm.js"].map((name) => import(address(`${BUILT.pyodide}/${name}`)));
  // Only the page shows progress, and only what comes over the network takes any time.
  const shown = inPage && navigator.serviceWorker?.controller?.scriptURL !== address("service-worker.js");
  const downloaded = Promise.all([...modules, ...responses.map((response) => (shown ? response.then(count) : response))]);
  downloaded.catch((error) => tell("failed", { why: "download", error }));
  const app = unpack(responses[2]).then((response) => response.arrayBuffer());

  // Pyodide takes only addresses, so for a moment we answer for the two that it will ask for.
  // It insists on WebAssembly's own type, which not every host sends.
  const wasm = responses[0].then((response) =>
    response.headers.get("Content-Type") === WASM["Content-Type"] ? response : new Response(response.body, { headers: WASM }));
  const underway = { [address(BUILT.wasm)]: wasm, [address(BUILT.library)]: unpack(responses[1]) };
  const [{ loadPyodide }] = await Promise.all(modules);
  const plainFetch = fetch;
  globalThis.fetch = (url, ...rest) => underway[url] ?? plainFetch(url, ...rest);
  // Pyodide only logs a failure to start the WebAssembly, and then waits for ever.
  const { instantiateStreaming } = WebAssembly;
  const instantiate = async (response, imports) => {
    if (compiled) return { module: compiled, instance: await WebAssembly.instantiate(compiled, imports) };
    const result = await instantiateStreaming(response, imports);
    compiled = result.module;
    return result;
  };
  WebAssembly.instantiateStreaming = (...all) => instantiate(...all).catch((error) => {
    // A download that broke off may come here first.
    downloaded.then(() => tell("failed", { why: "python", error }), () => {});
    throw error;
  });
  const options = await chosen;
  if (!inPage) globalThis.document = NO_DOCUMENT;
  const pyodide = await loadPyodide({
    indexURL: address(BUILT.pyodide),
    stdLibURL: address(BUILT.library),
    lockFileContents: BUILT.lock,
    packageBaseUrl: address(BUILT.pyodide),
    env: { PYTHONDONTWRITEBYTECODE: "1", LANG: "C.UTF-8" },
    ...options,
  }).finally(() => {
    globalThis.fetch = plainFetch;
    if (!inPage && !making) delete globalThis.document;
  });

  globalThis.parlourExtras = async (path) => {
    if (pyodide.FS.analyzePath(path).exists) return;
    const bytes = await (await unpack(download(BUILT.extras))).arrayBuffer();
    pyodide.FS.writeFile(path, new Uint8Array(bytes), { canOwn: true });
  };
  pyodide.FS.writeFile("/parlour.zip", new Uint8Array(await app), { canOwn: true });
  // PyScript writes its own package, as source, into the working directory. Ours is compiled.
  pyodide.runPython("import sys; sys.path.remove('')");
  if (options._loadSnapshot) pyodide.pyimport("parlour.web.snapshot").revive();
  else pyodide.runPython("sys.path.insert(0, '/parlour.zip')");
  return pyodide;
}

// Snapshots are Pyodide's private API, so whatever goes wrong with one, we start without it.
async function start() {
  let snapshot;
  try {
    return await boot(async () => ({ _loadSnapshot: (snapshot = await snapshots.find(import.meta.url)) }));
  } catch (error) {
    if (!snapshot) throw error;
    return boot(() => ({}));
  }
}

async function makeSnapshot() {
  compiled = await new Promise((resolve) => (onmessage = ({ data }) => resolve(data)));
  const pyodide = await boot(() => ({ _makeSnapshot: true }));
  pyodide.runPython("import parlour.web.snapshot; parlour.web.snapshot.prepare('/parlour.zip'); del parlour");
  await snapshots.keep(import.meta.url, pyodide);
  postMessage("made");
}

const touchPointsShared = shareTouchPoints();
if (making) for (const kind of ["parlour:failed", "messageerror"]) addEventListener(kind, () => postMessage("refused"));
const started = making ? makeSnapshot() : start();
started.catch((error) => tell("failed", { why: "python", error }));

// Sharing the page's compiled WebAssembly saves the worker most of its time and memory.
globalThis.parlourSnapshotMaker = () => {
  const worker = new Worker(import.meta.url, { type: "module", name: "snapshot" });
  worker.postMessage(compiled);
  return worker;
};

export const version = BUILT.lock.info.version;
export const loadPyodide = () => started;
