// The page's end of the line to a worker that runs Python.
import { LoadFailure, whyNoScript } from "./fetching.js";
import * as waiting from "./waiting.js";

const WORKER = new URL("worker.js", import.meta.url);

/** Python would not do something, and its message says why in the reader's words. */
export class Refusal extends Error {}

/** @typedef {{resolve(value: any): void, reject(error: Error): void}} Call */

export class Python {
  /** Hears what share of the download has arrived. @type {(share: number) => void} */
  onLoading = () => {};
  /** @type {Worker | null} */
  #worker = null;
  /** Python answers calls in the order in which they were made. @type {Call[]} */
  #calls = [];
  #hasAnswered = false;
  #strip;

  /** @param {typeof waiting} [strip] shows that Python is busy, unless the caller does that */
  constructor(strip) {
    this.#strip = strip;
  }

  #start() {
    const { worker, missed } = window.headStart ?? {
      worker: new Worker(WORKER, { type: "module" }),
      missed: [],
    };
    window.headStart = undefined;
    for (const event of missed) queueMicrotask(() => worker.dispatchEvent(event));
    worker.onerror = async (event) => {
      const failure = await whyNoScript(WORKER, event.message ?? "the worker did not start");
      if (this.#worker === worker) this.stop(failure);
    };
    worker.onmessage = ({ data }) => {
      if (this.#worker !== worker) return; // its last words, after it was stopped
      if ("failed" in data) return this.stop(new LoadFailure(data.failed));
      if ("progress" in data) return this.onLoading(data.progress);
      if ("done" in data) return this.#strip?.show(data.done);
      const call = this.#calls.shift();
      if (!this.#hasAnswered) this.#announceWhenIdle();
      this.#hasAnswered = true;
      this.#strip?.end();
      if (this.#calls.length) this.#strip?.begin();
      if (data.crash) return call?.reject(new Error(data.crash));
      const { value, error } = JSON.parse(data.reply);
      if (error) call?.reject(new Refusal(error));
      else call?.resolve(value);
    };
    return worker;
  }

  /** offline/page.js then keeps Python on the device. That must not hold up the first answers. */
  #announceWhenIdle() {
    setTimeout(() => {
      if (this.#calls.length) this.#announceWhenIdle();
      else dispatchEvent(new Event("python-started"));
    }, 250);
  }

  /**
   * Call a function of gentlereg.lab, starting Python if need be. See dispatch.py.
   * @param {string | number} whom
   * @param {string} what
   * @param {object} [details]
   * @param {Uint8Array} [table]
   * @returns {Promise<any>}
   */
  call(whom, what, details = {}, table) {
    this.#worker ??= this.#start();
    const request = JSON.stringify([whom, what, details]);
    this.#worker.postMessage({ request, table, permit: this.#strip?.permit });
    if (this.#hasAnswered) this.#strip?.begin();
    return new Promise((resolve, reject) => this.#calls.push({ resolve, reject }));
  }

  /**
   * End Python at once, whatever it is doing. The next call starts it afresh.
   * @param {Error} reason
   */
  stop(reason) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#hasAnswered = false;
    this.#strip?.end();
    for (const call of this.#calls.splice(0)) call.reject(reason);
  }
}

/** All of a page's live boxes share this one. */
export const python = new Python(waiting);

/**
 * What to tell the reader about a call that failed.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Refusal || error instanceof LoadFailure) return error.message;
  console.error(error);
  return "Something went wrong, and that could not be done. Undo, or reload the page.";
}
