// Talking to the server, through whatever the network does. A token travels only in a header.

import { warn } from "./notice.js";

/** @typedef {{token?: string, body?: object, signal?: AbortSignal}} Options */

const SLOW_SECONDS = 1;
// Two of the stream's pulses.
const STALLED_SECONDS = 1;

export class Refusal extends Error {
  /** @param {Api.Cause} cause */
  constructor({ kind, message }) {
    super(`${message[0].toUpperCase()}${message.slice(1)}.`);
    this.kind = kind;
  }
}

/** @param {number} seconds */
const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

/** @param {string} path @param {Options} options */
export async function reach(path, { token, body, signal }) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const method = body ? "POST" : "GET";
  const response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body), signal });
  if (response.status >= 500) throw new Error("The server is not answering.");
  if (!response.ok) throw new Refusal((await response.json()).error);
  return response;
}

/**
 * Asks until the server answers, with `waiting` on show for as long as that is slow.
 * @param {string} path @param {Options} options @param {string} waiting
 * @returns {Promise<{answer: any, wasSlow: boolean}>} The answer may be a `Refusal`.
 */
export async function insist(path, options, waiting) {
  /** @type {(() => void) | undefined} */
  let withdraw;
  const timer = setTimeout(() => {
    withdraw = warn(waiting);
  }, SLOW_SECONDS * 1000);
  for (let tries = 1; ; tries++) {
    const signal = AbortSignal.timeout(Math.min(3 * tries, 15) * 1000);
    const answer = await reach(path, { ...options, signal })
      .then((response) => response.json())
      .catch((error) => (error instanceof Refusal ? error : undefined));
    // Being told to slow down says nothing of an earlier try, and to read is always worth the wait.
    const mustWait = answer?.kind === "too_many" && (tries > 1 || !options.body);
    if (answer && !mustWait) {
      clearTimeout(timer);
      withdraw?.();
      return { answer, wasSlow: Boolean(withdraw) };
    }
    await pause(Math.min(tries / 4, 1));
  }
}

/** For what can safely be asked twice. @param {string} path @param {Options} options */
export async function get(path, options = {}) {
  const { answer } = await insist(path, options, "The server is not answering. This page will catch up when it does.");
  if (answer instanceof Refusal) throw answer;
  return answer;
}

/**
 * Returns or throws when the stream ends, stalls or is out of sight: a browser allows all its tabs only six
 * connections to a server. `EventSource` cannot send a header.
 * @param {string} path @param {string} token @param {(revision: number) => void} hear
 */
async function listen(path, token, hear) {
  const ending = new AbortController();
  const end = () => ending.abort();
  document.addEventListener("visibilitychange", end, { signal: ending.signal });
  let stall = setTimeout(end, STALLED_SECONDS * 1000);
  try {
    const { body } = await reach(path, { token, signal: ending.signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(stall);
      stall = setTimeout(end, STALLED_SECONDS * 1000);
      const lines = (unread + chunk.value).split("\n");
      unread = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("id:")) hear(Number(line.slice("id:".length)));
    }
  } finally {
    end();
  }
}

/**
 * Has `catchUp` called with each new revision; and, while there is no stream, about once a second with none.
 * @param {import("./seats.js").Seat} seat @param {() => number} lastSeen
 * @param {(revision?: number) => Promise<void>} catchUp
 */
export async function follow({ id, token }, lastSeen, catchUp) {
  for (;;) {
    if (!document.hidden) {
      await listen(`games/${id}/events?pulse=true&after=${lastSeen()}`, token, catchUp).catch(() => {});
      await catchUp();
    }
    await pause(1);
  }
}
