// Keeps one snapshot of Python's memory in Cache storage. It holds code, and nothing of a player's.
// Half of that memory is blank, so only the other pieces are kept.
// Buys start time on later visits: Python and our first modules are already loaded.

// Expects 1 in pyodide.mjs: if(!e._loadSnapshot)return;
// Expects 1 in pyodide.mjs: .sys.path.insert(0,"")
// Expects 1 in pyodide.asm.js: static makeMemorySnapshot({serializer:e}={}){if(!API.config._makeSnapshot)
// Expects 1 in pyodide.asm.js: new Uint8Array(n+Module.HEAP8.length)
// Expects 1 in pyodide.asm.js: .subarray(n).set(Module.HEAP8)
// Expects 1 in pyodide.asm.js: return[null,API.config.jsglobals,API.public_api,API,Ue,API,{}]

const HOME = new URL(".", import.meta.url);
const CACHE = `parlour:${HOME.pathname}:snapshot`;
const PIECE = 2 ** 18;

// Pyodide adapts its memory to the browser, and to whether that is an iPad.
const browser = () => `${navigator.userAgent} ${navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1}`;
const words = ({ buffer, byteOffset, length }) => new Int32Array(buffer, byteOffset, length / 4);
const pieces = (memory, starts) => starts.map((at) => memory.subarray(at, at + PIECE));

// FNV-1a, a word at a time. A cryptographic hash would cost much of the time that is saved.
function mix(sum, numbers) {
  for (let at = 0; at < numbers.length; at++) sum = Math.imul(sum ^ numbers[at], 0x01000193);
  return sum;
}

const checksum = (parts, starts) => [starts, ...parts.map(words)].reduce(mix, 0x811c9dc5 | 0);

// A snapshot records JavaScript's objects by name, and our modules name these. A worker has no document,
// so it gets a stand-in while Pyodide loads. The worker that makes the snapshot keeps it.
export async function withDocument(load, { keep }) {
  if (globalThis.document) return load();
  Object.assign(globalThis, { document: { createElement() {}, createElementNS() {}, createTextNode() {} } });
  try {
    return await load();
  } finally {
    if (!keep) delete globalThis.document;
  }
}

// Pyodide expects an empty object in the first free place of its table of JavaScript values.
// Its package loader, which has a stand-in, would have put one there.
export function reserveSlots(pyodide) {
  pyodide.runPython("import js; placeholders = [js.document for _place in range(4)]");
}

// Left to the garbage collector, these megabytes would outlast the start.
export const release = (bytes) => bytes?.buffer.transfer?.(0);

// A build's snapshot, unless it is missing, damaged or from another browser.
export async function find(build) {
  try {
    const response = await caches.match(build, { cacheName: CACHE });
    const label = JSON.parse(decodeURI(response.headers.get("Label")));
    if (label.browser !== browser()) return undefined;
    const bytes = new Uint8Array(label.header + label.memory);
    const parts = [bytes.subarray(0, label.header), ...pieces(bytes.subarray(label.header), label.starts)];
    const kept = new Uint8Array(await response.arrayBuffer());
    if (kept.length !== parts.reduce((sum, part) => sum + part.length, 0)) return undefined;
    let at = 0;
    for (const part of parts) {
      part.set(kept.subarray(at, at + part.length));
      at += part.length;
    }
    release(kept);
    return checksum(parts, label.starts) === label.checksum ? bytes : undefined;
  } catch {
    return undefined;
  }
}

// It takes the place of any other build's.
export async function keep(build, pyodide) {
  // Pyodide would copy the whole memory. Shown none, it writes only its header.
  const memory = pyodide._module.HEAPU8;
  pyodide._module.HEAP8 = new Int8Array();
  const header = pyodide.makeMemorySnapshot();
  const everywhere = Array.from({ length: Math.ceil(memory.length / PIECE) }, (_, index) => index * PIECE);
  const starts = everywhere.filter((at) => words(memory.subarray(at, at + PIECE)).some(Boolean));
  const parts = [header, ...pieces(memory, starts)];
  const label = { browser: browser(), header: header.length, memory: memory.length, starts, checksum: checksum(parts, starts) };
  const body = new ReadableStream({ pull: (it) => (parts.length ? it.enqueue(parts.shift()) : it.close()) });
  const cache = await caches.open(CACHE);
  for (const earlier of await cache.keys()) await cache.delete(earlier);
  await cache.put(build, new Response(body, { headers: { Label: encodeURI(JSON.stringify(label)) } }));
}
