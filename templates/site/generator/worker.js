// Runs Python off the page's thread. The first message brings the archives, and each later one a question.
"use strict";

let pyodide, session;

// The format is described in archive.py.
function unpack(buffer) {
  const bytes = new Uint8Array(buffer);
  let at = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return index.map(([name, size]) => [name, bytes.subarray(at, (at += size))]);
}

async function start({ archives, language }) {
  const files = new Map(archives.flatMap(unpack));
  if (!self.WebAssembly?.validate(files.get("pyodide.asm.wasm"))) return { failure: "browser" };
  // Pyodide asks for its files by fetch. They are here already, and it is to reach nothing else.
  self.fetch = async (url) =>
    new Response(files.get(String(url).split("/").pop()), { headers: { "Content-Type": "application/wasm" } });
  const load = (name) => import(URL.createObjectURL(new Blob([files.get(name)], { type: "text/javascript" })));
  const { loadPyodide } = await load("pyodide.mjs");
  const createPyodideModule = (await load("pyodide.asm.mjs")).default;
  const env = { PYDANTIC_DISABLE_PLUGINS: "1" };
  pyodide = await loadPyodide({ indexURL: new URL(".", location).href, createPyodideModule, env });
  for (const [name, bytes] of files) {
    if (!name.includes("/")) continue;
    pyodide.FS.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
    pyodide.FS.writeFile(`/${name}`, bytes);
  }
  // Importing makes many objects and frees few. The session turns the collector on again.
  pyodide.runPython("import gc; gc.disable()");
  session = pyodide.pyimport("circumrules.in_browser.session").start(language);
  return {};
}

function answer({ address, files }) {
  const names = {};
  pyodide.FS.mkdirTree("/opened");
  for (const [option, { name, bytes }] of Object.entries(files)) {
    names[option] = Object.values(names).includes(name) ? `${option}-${name}` : name;
    pyodide.FS.writeFile(`/opened/${names[option]}`, new Uint8Array(bytes));
  }
  try {
    return JSON.parse(session.answer(JSON.stringify({ address, files: names }), "/opened"));
  } finally {
    for (const name of Object.values(names)) pyodide.FS.unlink(`/opened/${name}`);
  }
}

onmessage = async ({ data, ports: [port] }) => {
  try {
    port.postMessage(data.archives ? await start(data) : answer(data));
  } catch (error) {
    port.postMessage({ failure: "crash", detail: String(error).trim().split("\n").pop() });
  }
};
