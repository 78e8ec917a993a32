// PyScript's `interpreter`: Pyodide on our trimmed, compiled archives.
// It starts as soon as it is loaded, while PyScript is still setting itself up.
// In a worker named "snapshot" it makes a snapshot of Python's memory, for later starts to begin from.

import * as snapshots from "assets/snapshot.js";

const BUILT = null; // Set by the build

// Pyodide switches WebAssembly stacks wherever it finds these. Chromium samples the heap in a share of
// its tabs, and the tab dies when a sample falls on a switched stack (pyodide#6106). We only ever `await`.
// The page and every worker load Pyodide through this module.
for (const name of ["Suspending", "Suspender", "promising"]) delete WebAssembly[name];

const HEAD_START = 50; // Milliseconds
const WASM = { "Content-Type": "application/wasm" };
const address = (name) => new URL(name, import.meta.url).href;
const tell = (kind, detail) => dispatchEvent(new CustomEvent(`parlour:${kind}`, { detail }));
const unpack = async (response) => new Response((await response).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
// A snapshot records JavaScript's objects by name. A worker lacks these, which our modules name.
const NO_DOCUMENT = { createElement() {}, createElementNS() {}, createTextNode() {} };
const inPage = Boolean(globalThis.document);
const making = !inPage && globalThis.name === "snapshot";
let received = 0;

async function download(name) {
  const response = await fetch(address(name));
  if (!response.ok) throw new Error(`${response.status} for ${name}`);
  return response;
}

// One that fills the same buffer over and over, where the browser has such a thing. Safari hasn't.
function thriftyReader(stream) {
  try {
    return stream.getReader({ mode: "byob" });
  } catch {
    return stream.getReader();
  }
}

// Counts a copy, since the browser reuses compiled WebAssembly only for the original response.
async function count(response) {
  const reader = thriftyReader(response.clone().body);
  for (let part; !(part = await reader.read(new Uint8Array(part?.value.buffer ?? 2 ** 18))).done; ) {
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

// Browsers insist on WebAssembly's own type, which not every host sends.
async function compile(underway) {
  const response = await underway;
  const typed = response.headers.get("Content-Type") === WASM["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers: WASM }));
}

// Begin to fetch, unpack and compile all that any start needs. A failed download is told as one.
function gather(shared) {
  const [wasm, library, app] = [!shared && BUILT.wasm, BUILT.library, BUILT.app].map((name) => name && download(name));
  const scripts = touchPointsShared.then(() =>
    Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(address(`${BUILT.pyodide}/${name}`)))));
  // Only the page shows progress, and only what comes over the network takes any time.
  const shown = inPage && navigator.serviceWorker?.controller?.scriptURL !== address("service-worker.js");
  const downloaded = Promise.all([scripts, ...[wasm, library, app].map((it) => (shown ? it.then(count) : it))]);
  downloaded.catch((error) => tell("failed", { why: "download", error }));
  const parts = Promise.all([scripts, shared ?? compile(wasm), unpack(library), unpack(app)]);
  // A download that broke off may fail to compile first.
  return parts.catch(async (error) => {
    await downloaded;
    throw error;
  });
}

// Pyodide takes only addresses, so for a moment we answer for the two that it will ask for.
async function load([[{ loadPyodide }], module, library], options) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const answers = { [address(BUILT.wasm)]: null, [address(BUILT.library)]: library };
  globalThis.fetch = async (url, ...rest) =>
    url in answers ? { ok: true, arrayBuffer: async () => answers[url] } : fetch(url, ...rest);
  // Pyodide only logs a failure to start the WebAssembly, and then waits for ever.
  const failed = new Promise((_resolve, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance }), reject);
  });
  if (!inPage) globalThis.document = NO_DOCUMENT;
  try {
    return await Promise.race([failed, loadPyodide({
      indexURL: address(BUILT.pyodide),
      stdLibURL: address(BUILT.library),
      lockFileContents: BUILT.lock,
      packageBaseUrl: address(BUILT.pyodide),
      env: { PYTHONDONTWRITEBYTECODE: "1", LANG: "C.UTF-8" },
      ...options,
    })]);
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    if (!inPage && !making) delete globalThis.document;
  }
}

async function boot(parts, options = {}) {
  const pyodide = await load(parts, options);
  const write = (path, bytes) => pyodide.FS.writeFile(path, new Uint8Array(bytes), { canOwn: true });
  write("/parlour.zip", parts.at(-1));
  globalThis.parlourExtras = async (path) => {
    if (!pyodide.FS.analyzePath(path).exists) write(path, await unpack(download(BUILT.extras)));
  };
  // PyScript would write out its own package as source, and import it. Ours is compiled, and can wait.
  const { runPythonAsync } = pyodide;
  pyodide.runPythonAsync = async (code, ...rest) =>
    code.includes("import pyscript as _pyscript") ? undefined : runPythonAsync(code, ...rest);
  // Pyodide puts the working directory first in the path, at every start.
  if (options._loadSnapshot) pyodide.pyimport("parlour.web.start.snapshot").revive();
  else pyodide.runPython("import sys; sys.path[0] = '/parlour.zip'");
  return pyodide;
}

async function start() {
  // Compiling takes every core, so the last board gets to the screen first.
  if (inPage && document.documentElement.dataset.waking === "yes") await new Promise((go) => setTimeout(go, HEAD_START));
  const [parts, snapshot] = await Promise.all([gather(), touchPointsShared.then(() => snapshots.find(import.meta.url))]);
  const [, module] = parts;
  // Sharing the page's compiled WebAssembly saves that worker most of its time and memory.
  globalThis.parlourSnapshotMaker = maker.bind(null, module);
  // Snapshots are Pyodide's private API, so whatever goes wrong with one, we start without it.
  if (!snapshot) return boot(parts);
  return boot(parts, { _loadSnapshot: snapshot }).finally(() => snapshots.release(snapshot)).catch(() => boot(parts));
}

function maker(module) {
  const worker = new Worker(import.meta.url, { type: "module", name: "snapshot" });
  worker.postMessage(module);
  return worker;
}

async function makeSnapshot() {
  const module = await new Promise((resolve) => (onmessage = ({ data }) => resolve(data)));
  const pyodide = await boot(await gather(module), { _makeSnapshot: true });
  // Pyodide expects an empty object in the first free place of its table of JavaScript values.
  // Its package loader, which we do without, would have put one there.
  pyodide.runPython("import js; placeholders = [js.document for _place in range(4)]");
  pyodide.runPython("import parlour.web.start.snapshot; parlour.web.start.snapshot.prepare('/parlour.zip'); del parlour");
  await snapshots.keep(import.meta.url, pyodide);
  postMessage("made");
}

const touchPointsShared = shareTouchPoints();
if (making) for (const kind of ["parlour:failed", "messageerror"]) addEventListener(kind, () => postMessage("refused"));
const started = making ? makeSnapshot() : start();
started.catch((error) => tell("failed", { why: "python", error }));

export const version = BUILT.lock.info.version;
export const loadPyodide = () => started;
