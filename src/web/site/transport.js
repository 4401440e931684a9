// Carries requests to workers, in place of a server.

import { compile } from "./engine.js";

const compiled = compile();
const hire = () => new Worker(new URL("worker.js", import.meta.url), { type: "module" });
/** Takes the quick work, in order. */
const quick = hire();
/** Long work has a worker to itself, since ending that is the only way to stop it. */
const idle = [hire()];

// The copy for use offline is fetched once the app is running.
compiled.then(() => setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), 1500), () => {});

/** @param {string} languages @param {string} body @param {AbortSignal} [signal] Given for work that may be long. @returns {Promise<string>} */
export async function send(languages, body, signal) {
  const isPicture = body.startsWith('{"picture"');
  const module = await (isPicture ? compile("photo.wasm") : compiled);
  signal?.throwIfAborted();
  const worker = isPicture ? hire() : signal ? (idle.pop() ?? hire()) : quick;
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    const cancel = () => {
      // An answer that is already on its way would put the ended worker back among the idle.
      port1.onmessage = null;
      port1.close();
      worker.terminate();
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    worker.onerror = reject;
    port1.onmessage = ({ data }) => {
      signal?.removeEventListener("abort", cancel);
      if (isPicture) worker.terminate();
      else if (signal) idle.push(worker);
      port1.close();
      resolve(data);
    };
    worker.postMessage({ module, body: `${languages}\n${body}` }, [port2]);
  });
}

export const font = async () => (await fetch("DejaVuSans.ttf")).blob();
