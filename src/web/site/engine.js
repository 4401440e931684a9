// The library as WebAssembly.

/** @typedef {{ memory: WebAssembly.Memory, buffer: (length: number) => number, call: () => number }} Exports */

/** Not every host says what type the file is, so it is not compiled as it streams. */
export const compile = async (name = "web.wasm") => WebAssembly.compile(await (await fetch(new URL(name, import.meta.url))).arrayBuffer());

/** @param {WebAssembly.Module} module @returns {Promise<(request: string) => string>} */
export async function start(module) {
  const { memory, buffer, call } = /** @type {Exports} */ ((await WebAssembly.instantiate(module)).exports);
  /** The memory may move as it grows, so it is looked up last. @param {number} length */
  const bytes = (length) => {
    const address = buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, address, length);
  };
  return (request) => {
    const encoded = new TextEncoder().encode(request);
    bytes(encoded.length).set(encoded);
    return new TextDecoder().decode(bytes(call()));
  };
}
