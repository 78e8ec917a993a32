// PyScript's `interpreter`: Pyodide on our trimmed, compiled archives.
// It starts as soon as it is loaded, while PyScript is still setting itself up.

const BUILT = null; // Set by the build

const WASM = { "Content-Type": "application/wasm" };
const address = (name) => new URL(name, import.meta.url).href;
const tell = (kind, detail) => dispatchEvent(new CustomEvent(`parlour:${kind}`, { detail }));
let received = 0;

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
  if (globalThis.document) {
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

async function start() {
  const responses = [BUILT.wasm, BUILT.library, BUILT.app].map(download);
  await shareTouchPoints();
  const modules = ["pyodide.js", "pyodide.asm.js"].map((name) => import(address(`${BUILT.pyodide}/${name}`)));
  const downloaded = Promise.all([...modules, ...responses.map((response) => response.then(count))]);
  downloaded.catch((error) => tell("failed", { why: "download", error }));
  const unpack = async (response) => new Response((await response).body.pipeThrough(new DecompressionStream("gzip")));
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
  WebAssembly.instantiateStreaming = (...all) => instantiateStreaming(...all).catch((error) => {
    // A download that broke off may come here first.
    downloaded.then(() => tell("failed", { why: "python", error }), () => {});
    throw error;
  });
  const pyodide = await loadPyodide({
    indexURL: address(BUILT.pyodide),
    stdLibURL: address(BUILT.library),
    lockFileContents: BUILT.lock,
    packageBaseUrl: address(BUILT.pyodide),
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  }).finally(() => (globalThis.fetch = plainFetch));

  globalThis.parlourExtras = async (path) => {
    if (pyodide.FS.analyzePath(path).exists) return;
    const bytes = await (await unpack(download(BUILT.extras))).arrayBuffer();
    pyodide.FS.writeFile(path, new Uint8Array(bytes));
  };
  pyodide.FS.writeFile("/parlour.zip", new Uint8Array(await app));
  // PyScript writes its own package, as source, into the working directory. Ours is compiled.
  pyodide.runPython("import sys; sys.path.remove(''); sys.path.insert(0, '/parlour.zip')");
  return pyodide;
}

const started = start();
started.catch((error) => tell("failed", { why: "python", error }));

export const version = BUILT.lock.info.version;
export const loadPyodide = () => started;
