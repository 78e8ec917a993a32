// Stops PyScript from writing out its Python package as source, and importing it.
// Buys start time: our library has that package compiled, and it is imported only when needed.
// PyScript's set-up would also need `pathlib`, which the trimmed library lacks.

// Expects 1 in pyscript: .push("import pyscript as _pyscript")
// Expects 1 in pyscript: ["_Path","_path","_os","_pyscript"].map(

export function skipPyScriptSetup(pyodide) {
  const { runPythonAsync } = pyodide;
  pyodide.runPythonAsync = async (code, ...rest) =>
    code.includes("import pyscript as _pyscript") ? undefined : runPythonAsync(code, ...rest);
}
