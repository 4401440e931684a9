// The learner's record, which is stored as the command line stores it.

import { call, word } from "./library.js";
import { report } from "./notice.js";
import * as store from "./store.js";

export const isKept = () => store.read("progress-is-off") !== "true";

/** @param {boolean} keeps */
export const keep = (keeps) => store.write("progress-is-off", String(!keeps));

export const current = () => ({ record: store.read("progress"), now: Math.floor(Date.now() / 1000) });

/** @param {string} technique @param {string} event @returns {Promise<void>} */
export async function note(technique, event) {
  if (!isKept()) return;
  const before = current();
  const { record, isDamaged } = await call("progress", { ...before, note: [technique, event] });
  // Another tab has written to it meanwhile.
  if (store.read("progress") !== before.record) return note(technique, event);
  if (isDamaged) {
    store.write(`unreadable:progress:${before.now}`, before.record ?? "");
    report(word("progress-set-aside"));
  }
  store.write("progress", record);
}
