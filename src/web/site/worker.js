// Answers requests away from the page, one at a time.

import { start } from "./engine.js";

/** @type {Promise<(request: string) => string> | undefined} */
let engine;

/** @param {MessageEvent<{ module: WebAssembly.Module, body: string }>} event */
onmessage = async ({ data: { module, body }, ports: [port] }) => {
  try {
    port.postMessage((await (engine ??= start(module)))(body));
  } catch {
    // After a trap its memory cannot be trusted.
    engine = undefined;
    port.postMessage("{}");
  }
};
