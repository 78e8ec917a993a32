// Stops Pyodide from switching WebAssembly stacks (JSPI). We only ever `await`.
// Buys correctness: Chromium samples the heap in a share of its tabs, and the tab dies when a sample
// falls on a switched stack (pyodide#6106).

// Expects 1 in pyodide.asm.js: newJspiSupported=canConstructWasm&&"Suspending"in WebAssembly
// Expects 1 in pyodide.asm.js: oldJspiSupported=canConstructWasm&&"Suspender"in WebAssembly
// Expects 1 in pyodide.asm.js: jspiSupported=newJspiSupported||oldJspiSupported;

// Call this before Pyodide is imported.
export function disableStackSwitching() {
  for (const name of ["Suspending", "Suspender", "promising"]) delete WebAssembly[name];
}
