// PyScript's `interpreter`: Pyodide on our trimmed, compiled archives.
// It starts as soon as it is loaded, while PyScript is still setting itself up.
// In a worker named "snapshot" it makes a snapshot of Python's memory, for later starts to begin from.

import * as snapshots from "../tools/runtime/snapshot.js";

import { shareTouchPoints } from "../tools/runtime/ipad_workers.js";
import { withPreloadedFiles } from "../tools/runtime/preloaded_files.js";
import { skipPyScriptSetup } from "../tools/runtime/pyscript_setup_skipped.js";
import { disableStackSwitching } from "../tools/runtime/stack_switching_off.js";

const BUILT = null; // Set by the build

const HEAD_START = 50; // Milliseconds
const WASM = { "Content-Type": "application/wasm" };
const address = (name) => new URL(name, import.meta.url).href;
const dispatch = (kind, detail) => dispatchEvent(new CustomEvent(`parlour:${kind}`, { detail }));
const gunzip = async (response) => new Response((await response).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
const inPage = Boolean(globalThis.document);
const makingSnapshot = !inPage && self.name === "snapshot";
let received = 0;

async function download(name) {
  const response = await fetch(address(name));
  if (!response.ok) throw new Error(`${response.status} for ${name}`);
  return response;
}

// A reader that fills the same buffer over and over, where the browser has such a thing. Safari hasn't.
function bufferReusingReader(stream) {
  try {
    return stream.getReader({ mode: "byob" });
  } catch {
    return stream.getReader();
  }
}

// Counts a copy, since the browser reuses compiled WebAssembly only for the original response.
async function reportProgress(response) {
  const reader = bufferReusingReader(response.clone().body);
  let buffer = new ArrayBuffer(2 ** 18);
  for (;;) {
    const { done, value } = await reader.read(new Uint8Array(buffer));
    if (done) return;
    buffer = value.buffer;
    received += value.length;
    dispatch("progress", received / BUILT.bytes);
  }
}

// Browsers insist on WebAssembly's own type, which not every host sends.
async function compile(underway) {
  const response = await underway;
  const typed = response.headers.get("Content-Type") === WASM["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers: WASM }));
}

// Begin to fetch, unpack and compile all that any start needs. A failed download is reported as one.
function fetchParts(shared) {
  const [wasm, library] = [!shared && BUILT.wasm, BUILT.library].map((name) => name && download(name));
  const scripts = touchPointsShared.then(() =>
    Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(address(`${BUILT.pyodide}/${name}`)))));
  // Only the page shows progress, and only what comes over the network takes any time.
  const shown = inPage && navigator.serviceWorker?.controller?.scriptURL !== address("service-worker.js");
  const arrival = (response) => (shown ? response.then(reportProgress) : response);
  const runtime = Promise.all([scripts, arrival(wasm), arrival(library)]);
  // Our own code is needed last. On a slow line it arrives while Python is starting.
  const app = (shown ? runtime : Promise.resolve()).then(() => download(BUILT.app));
  const downloaded = Promise.all([runtime, arrival(app)]);
  downloaded.catch((error) => dispatch("failed", { why: "download", error }));
  // A download that broke off may fail to compile or unpack first.
  const blame = async (error) => {
    await downloaded;
    throw error;
  };
  const python = Promise.all([scripts, shared ?? compile(wasm), gunzip(library), runtime]).catch(blame);
  const ours = gunzip(app).catch(blame);
  ours.catch(() => {}); // It is awaited only if Python starts.
  return python.then(([scripts, module, library]) => ({ scripts, module, library, ours }));
}

function load({ scripts: [{ loadPyodide }], module, library }, options) {
  const files = { [address(BUILT.wasm)]: null, [address(BUILT.library)]: library };
  return withPreloadedFiles(files, module, () => loadPyodide({
    indexURL: address(BUILT.pyodide),
    stdLibURL: address(BUILT.library),
    lockFileContents: BUILT.lock,
    packageBaseUrl: address(BUILT.pyodide),
    env: { PYTHONDONTWRITEBYTECODE: "1", LANG: "C.UTF-8" },
    ...options,
  }));
}

async function boot(parts, options = {}) {
  const pyodide = await snapshots.withDocument(() => load(parts, options), { keep: makingSnapshot });
  const write = (path, bytes) => pyodide.FS.writeFile(path, new Uint8Array(bytes), { canOwn: true });
  write("/parlour.zip", await parts.ours);
  globalThis.parlourExtras = async (path) => {
    if (!pyodide.FS.analyzePath(path).exists) write(path, await gunzip(download(BUILT.extras)));
  };
  skipPyScriptSetup(pyodide);
  // Pyodide puts the working directory first in the path, at every start.
  if (options._loadSnapshot) pyodide.pyimport("parlour.web.start.snapshot").revive();
  else pyodide.runPython("import sys; sys.path[0] = '/parlour.zip'");
  return pyodide;
}

async function start() {
  // Compiling takes every core, so the last board gets to the screen first.
  if (inPage && document.documentElement.dataset.waking === "yes") await new Promise((go) => setTimeout(go, HEAD_START));
  const [parts, snapshot] = await Promise.all([fetchParts(), touchPointsShared.then(() => snapshots.find(import.meta.url))]);
  // Sharing the page's compiled WebAssembly saves that worker most of its time and memory.
  globalThis.parlourSnapshotMaker = startSnapshotWorker.bind(null, parts.module);
  // Snapshots are Pyodide's private API, so whatever goes wrong with one, we start without it.
  if (!snapshot) return boot(parts);
  return boot(parts, { _loadSnapshot: snapshot }).finally(() => snapshots.release(snapshot)).catch(() => boot(parts));
}

function startSnapshotWorker(module) {
  const worker = new Worker(import.meta.url, { type: "module", name: "snapshot" });
  worker.postMessage(module);
  return worker;
}

async function makeSnapshot() {
  const module = await new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data)));
  const pyodide = await boot(await fetchParts(module), { _makeSnapshot: true });
  snapshots.reserveSlots(pyodide);
  pyodide.runPython("import parlour.web.start.snapshot; parlour.web.start.snapshot.prepare('/parlour.zip'); del parlour");
  await snapshots.keep(import.meta.url, pyodide);
  postMessage("made");
}

disableStackSwitching();
const touchPointsShared = shareTouchPoints();
if (makingSnapshot) for (const kind of ["parlour:failed", "messageerror"]) addEventListener(kind, () => postMessage("refused"));
const started = makingSnapshot ? makeSnapshot() : start();
started.catch((error) => dispatch("failed", { why: "python", error }));

export const version = BUILT.lock.info.version;
export const loadPyodide = () => started;
