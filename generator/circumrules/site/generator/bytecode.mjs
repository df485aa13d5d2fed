// Run by bytecode.py in a folder that has Pyodide. Turns its sources.zip into bytecode.zip.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const pyodide = await loadPyodide({ indexURL: process.cwd(), env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
pyodide.runPython(`
import gc
from pathlib import Path
from py_compile import PycInvalidationMode, compile
from zipfile import ZipFile

gc.disable()
with ZipFile("sources.zip") as sources, ZipFile("bytecode.zip", "w") as bytecode:
    for name in sources.namelist():
        Path("source").write_bytes(sources.read(name))
        # Leaving out docstrings saves a megabyte, but Pyodide reads its own.
        level = 0 if name.startswith(("pyodide", "_pyodide")) else 2
        compile("source", "compiled", name, True, level, PycInvalidationMode.UNCHECKED_HASH)
        bytecode.write("compiled", name + "c")
`);
writeFileSync("bytecode.zip", pyodide.FS.readFile("bytecode.zip"));
