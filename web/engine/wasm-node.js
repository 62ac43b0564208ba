import { readFile } from "node:fs/promises";

export const compile = async () => WebAssembly.compile(await readFile(new URL("./tenfoot.wasm", import.meta.url)));
