// Gives a worker the page's `navigator.maxTouchPoints`, which it lacks.
// Buys correctness: Pyodide avoids a crash on iOS, and tells an iPad from a Mac by its touch points.

// Expects 1 in pyodide.asm.js: navigator.platform==="MacIntel"&&typeof navigator.maxTouchPoints!=="undefined"&&navigator.maxTouchPoints>1

// Call this in the page and in each worker, before Pyodide is imported.
export async function shareTouchPoints() {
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
