// Runs checks.py under the Pyodide that the site ships, and prints its report.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const root = fileURLToPath(new URL("../..", import.meta.url));

try {
  const pyodide = await loadPyodide();
  pyodide.FS.mkdir("/repo");
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, "/repo");
  const report = pyodide.runPython(`
    import sys
    sys.dont_write_bytecode = True  # The mount is the real working tree.
    sys.path[:0] = ["/repo/py", "/repo"]
    from tests.runtimes.checks import run_all
    run_all()
  `);
  console.log(report);
} catch (error) {
  // Left uncaught, Node would print Pyodide's minified source above the traceback.
  console.error(error.message);
  process.exitCode = 1;
}
