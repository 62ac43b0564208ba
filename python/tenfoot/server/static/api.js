// Talking to the server. A token travels only in a header.

export class Refusal extends Error {
  /** @param {Api.Cause} cause */
  constructor({ kind, message }) {
    super(message[0].toUpperCase() + message.slice(1));
    this.kind = kind;
  }
}

/** @param {number} seconds */
const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

/** @param {string} path @param {{token?: string, body?: object, signal?: AbortSignal}} options */
async function reach(path, { token, body, signal }) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
    signal,
  });
  if (response.status >= 500) throw new Error("The server is not answering.");
  if (!response.ok) throw new Refusal((await response.json()).error);
  return response;
}

/**
 * Tries again if no answer comes, which is safe since a command carries its request id.
 * @param {string} path @param {{token?: string, body?: object}} options
 */
export async function call(path, options = {}) {
  for (let tries = 1; ; tries++) {
    try {
      return await (await reach(path, { ...options, signal: AbortSignal.timeout(15000) })).json();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (tries === 4) throw new Error("The server is not answering.");
      await pause(tries / 2);
    }
  }
}

/** `randomUUID` is missing from pages served over plain HTTP, as on a home network. */
export function requestId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** The data of each server-sent message. `EventSource` cannot send a header. @param {Response} response */
async function* messagesOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop() ?? "";
    yield* lines.filter((line) => line.startsWith("data:")).map((line) => line.slice("data:".length));
  }
}

/**
 * Follows a game while the page is in sight, since a browser allows all its tabs only six connections to a server.
 * @param {string} game @param {string} token @param {() => number} lastSeen
 * @param {(happening: Api.Happening) => void} hear
 */
export async function follow(game, token, lastSeen, hear) {
  for (;;) {
    const hiding = new AbortController();
    const { signal } = hiding;
    document.addEventListener("visibilitychange", () => hiding.abort(), { signal });
    try {
      if (!document.hidden) {
        const stream = await reach(`games/${game}/events?after=${lastSeen()}`, { token, signal });
        for await (const data of messagesOf(stream)) hear(JSON.parse(data));
      }
    } catch (error) {
      if (error instanceof Refusal && error.kind !== "too_many") throw error;
    }
    hiding.abort();
    await pause(1);
  }
}
