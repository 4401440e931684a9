// The strip that reports a fault, or long work that can be cancelled.

import { button, fill, h } from "./dom.js";
import { word } from "./library.js";

/** Work that ends sooner than this is not announced. In milliseconds. */
const UNNOTICED = 250;
const strip = /** @type {HTMLElement} */ (document.querySelector("#notice"));

export const clear = () => fill(strip);

/** @param {unknown} error */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const text = error instanceof Error ? error.message : String(error);
  fill(strip, h("p", { class: "fault" }, text), button(word("close"), clear));
}

/** @type {AbortController | undefined} */
let running;

/**
 * Does long work in place of any other, until it is cancelled or the user leaves. A fault is reported.
 * @param {AbortSignal} leaving
 * @param {(signal: AbortSignal) => Promise<unknown>} work
 */
export async function patiently(leaving, work) {
  running?.abort();
  const own = (running = new AbortController());
  const cancel = () => own.abort();
  leaving.addEventListener("abort", cancel, { signal: own.signal });
  const waiting = h("p", {}, word("working"));
  clear();
  const timer = setTimeout(() => fill(strip, waiting, button(word("cancel"), cancel, { id: "cancel" })), UNNOTICED);
  await work(own.signal).catch(report);
  clearTimeout(timer);
  if (waiting.isConnected) clear();
}

/** Runs each task after the one before, so that quick taps are taken in order. */
export function queue() {
  let last = Promise.resolve();
  /** @param {() => Promise<void> | void} task */
  return (task) => (last = last.then(task).catch(report));
}
