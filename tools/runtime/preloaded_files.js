// Hands Pyodide the WebAssembly and the library that we have fetched. It takes only addresses.
// Buys correctness: Pyodide only logs a failure to start its WebAssembly and then waits for ever, and it
// needs the host to know that file's type. It also can't unpack our gzipped library.

// Expects 1 in pyodide.mjs: =new URL(e,location);return{response:fetch(n,
// Expects 1 in pyodide.mjs: request failed.`);return new Uint8Array(await s.arrayBuffer())
// Expects 1 in pyodide.mjs: await WebAssembly.instantiateStreaming(n,s)
// Expects 1 in pyodide.mjs: let{instance:l,module:c}=

// While `load` runs, `fetch` answers from `files`, and `module` is the WebAssembly that gets started.
export async function withPreloadedFiles(files, module, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const answer = async (url, options) => (url in files ? { ok: true, arrayBuffer: async () => files[url] } : fetch(url, options));
  Object.assign(globalThis, { fetch: answer });
  const failed = new Promise((_resolve, reject) => {
    const instantiate = (_response, imports) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance }), reject);
    Object.assign(WebAssembly, { instantiateStreaming: instantiate });
  });
  try {
    return await Promise.race([failed, load()]);
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
