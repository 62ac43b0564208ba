// Bundlers know this form of address, and carry the file along.
export const compile = () => WebAssembly.compileStreaming(fetch(new URL("./tenfoot.wasm", import.meta.url)));
