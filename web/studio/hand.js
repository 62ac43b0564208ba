// A worker, which does one job at a time. Work that is no longer wanted is dropped, however long it would take.

import { parts } from "./parts.js";

// Starting a worker again costs about this much, so a job is first given as long to finish.
const GRACE_MILLISECONDS = 300;

const address = URL.createObjectURL(new Blob([parts.worker], { type: "text/javascript" }));

export class Hand {
  /** @type {Worker | undefined} */
  #worker;
  #module;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** Rejects with the signal's reason once that is aborted. @param {AbortSignal} signal @param {"check" | "ask"} job @param {unknown[]} values @returns {Promise<any>} */
  do(signal, job, ...values) {
    const done = this.#turn.then(async () => {
      signal.throwIfAborted();
      if (!this.#worker) {
        this.#worker = new Worker(address);
        await this.#post(this.#worker, undefined, "start", [this.#module]);
      }
      return this.#post(this.#worker, signal, job, values).finally(() => signal.throwIfAborted());
    });
    this.#turn = done.catch(() => {});
    return done;
  }

  /** @param {Worker} worker @param {AbortSignal | undefined} signal @param {string} job @param {unknown[]} values */
  #post(worker, signal, job, values) {
    signal?.throwIfAborted();
    const finished = new AbortController();
    let grace = 0;
    return new Promise((resolve, reject) => {
      const dismiss = (/** @type {string} */ why) => {
        worker.terminate();
        this.#worker = undefined;
        reject(new Error(why));
      };
      const wait = () => (grace = window.setTimeout(dismiss, GRACE_MILLISECONDS, "It is no longer wanted."));
      signal?.addEventListener("abort", wait, { signal: finished.signal });
      worker.onerror = ({ message }) => dismiss(message ?? "This browser would not start a worker.");
      worker.onmessage = ({ data }) => {
        if (data.isBroken) dismiss(data.failure);
        else if (data.failure !== undefined) reject(new Error(data.failure));
        else resolve(data.result);
      };
      worker.postMessage({ job, values });
    }).finally(() => {
      finished.abort();
      clearTimeout(grace);
    });
  }
}
