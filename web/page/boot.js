// Unpacks the engine, which the page carries as gzipped WebAssembly in base 64.

import { byId } from "../client/dom.js";

/** @param {"engine" | "whole-engine"} id The small one only plays, and is all that an exported page has. */
export function compileEngine(id) {
  const letters = atob(byId(id).textContent ?? "");
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}
