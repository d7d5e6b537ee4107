// Python runs here, away from the page, so that the page never freezes and a cell can be stopped.
import { asFailure, fetchPart, importPart, lostConnection, notSent } from "./fetching.js";

const START = "/lib/gentlereg.zip";
const home = new URL(RUNTIME.python, import.meta.url).href;
const packageAddress = new URL(RUNTIME.package, import.meta.url);
let received = 0;
/** An address that exists until the reader presses Stop. See waiting.js. */
let permit = "";

/** @param {unknown} error */
function fail(error) {
  postMessage({ failed: asFailure(error).message });
}

/** @param {string | URL} address */
async function bytesAt(address) {
  const { body } = await fetchPart(address);
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      postMessage({ progress: received / RUNTIME.bytes });
      stream.enqueue(chunk);
    },
  });
  const whole = await new Response(body?.pipeThrough(counter)).arrayBuffer().catch(() => {
    throw lostConnection();
  });
  return new Uint8Array(whole);
}

// Pyodide reports neither progress nor the cause of a failed download, so we make its requests.
self.fetch = async (address) => new Response(await bytesAt(String(address)));
// Streaming needs a type that not every server gives. And in Firefox, a stream that is left half
// read in the back/forward cache stops the next page from compiling.
WebAssembly.instantiateStreaming = async (response, imports) =>
  WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
// Until Python is up, Pyodide says that it has given up by logging an error. Then it waits for ever.
console.warn = console.error = (said) => typeof said === "string" || fail(said);

/**
 * A file, fetched while Python waits. Gives nothing if there is no connection.
 * @param {string | URL} address
 */
function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    return request.status ? request : undefined;
  } catch {}
}

/** What Python asks in the middle of long work. See waiting.py. @param {number} done */
function goesOn(done) {
  postMessage({ done });
  return !permit || fetchNow(permit)?.status === 200;
}

async function loadPython() {
  const engine = importPart(`${home}pyodide.asm.js`);
  engine.catch(fail);
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await importPart(`${home}pyodide.js`);
  return loadPyodide({
    indexURL: home,
    lockFileContents: RUNTIME.lock,
    createPyodideModule: async (settings) => (await engine).default(settings),
  });
}

async function startPython() {
  const [python, archive] = await Promise.all([loadPython(), bytesAt(packageAddress)]);
  console.warn = console.error = console.log;
  // What this unpacks is another archive, from which Python imports as it is.
  const unpack = (/** @type {Uint8Array} */ zip) =>
    python.unpackArchive(zip, "zip", { extractDir: "/lib" });
  unpack(archive);
  python.pyimport("sys").path.append(START);

  /** Saves a further archive, or says why not. @type {(name: string) => unknown} */
  const save = (name) => {
    const address = new URL(name, packageAddress);
    const sent = fetchNow(address);
    if (sent?.status === 200) return unpack(new Uint8Array(sent.response));
    const { message } = sent ? notSent(address, sent.status) : lostConnection();
    return message.replace("Python", "The part of the book that does this");
  };
  python.pyimport("on_demand").install(START, save);
  python.pyimport("gentlereg.lab.waiting").goes_on = goesOn;
  return python.runPython(`
from gentlereg.lab.dispatch import answer
lambda request, table=None: answer(request, None if table is None else table.to_bytes())`);
}

const started = startPython();
started.catch(fail);

self.onmessage = async ({ data }) => {
  const answer = await started;
  permit = data.permit;
  try {
    postMessage({ reply: answer(data.request, data.table) });
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};
