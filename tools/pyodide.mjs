// Runs a module of this project under the Pyodide that the site ships: `node pyodide.mjs MODULE ARG…`.
// The project is the working directory, at /repo, and its npm packages are at /node_modules.
import { realpathSync } from "node:fs";
import { loadPyodide } from "pyodide";

try {
  const pyodide = await loadPyodide();
  // A link that leads out of a mount can't be followed, and node_modules may be one.
  for (const [place, folder] of [["/repo", ".."], ["/node_modules", "../node_modules"]]) {
    pyodide.FS.mkdir(place);
    pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: realpathSync(new URL(folder, import.meta.url)) }, place);
  }
  pyodide.globals.set("argv", pyodide.toPy(process.argv.slice(2)));
  pyodide.runPython(`
    import os, runpy, sys
    sys.dont_write_bytecode = True  # The mount is the real working tree.
    os.chdir("/repo")
    sys.path[:0] = ["/repo/py", "/repo"]
    sys.argv = argv
    runpy.run_module(argv[0], run_name="__main__")
  `);
} catch (error) {
  // Left uncaught, Node would print Pyodide's minified source above the traceback.
  console.error(error.message);
  process.exitCode = 1;
}
