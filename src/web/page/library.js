// The one call to the library, and the words and names that it gives at the start.

import { send } from "./transport.js";

/** @type {{ language: string, languages: [code: string, name: string][], words: Record<string, string>, levels: { id: string, name: string }[], techniques: import("./types.js").Technique[] }} */
export const known = { language: "", languages: [], words: {}, levels: [], techniques: [] };

/** @param {string} id That of a message in `page.ftl`, after `page-`. */
export const word = (id) => known.words[id] ?? id;

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * @param {string} kind
 * @param {object} request
 * @param {AbortSignal} [signal] Given for work that may be long, which then holds up no other.
 * @param {string} [languages] Those to answer in, the best first and with commas between.
 * @returns {Promise<any>}
 */
export async function call(kind, request, signal, languages = known.language) {
  const text = await send(languages, JSON.stringify({ [kind]: request }), signal).catch((error) => {
    throw signal?.aborted ? error : new Error(known.words["no-answer"] ?? String(error));
  });
  signal?.throwIfAborted();
  const { answer, shapes, error } = JSON.parse(text);
  if (!answer) throw new Error(error ?? word("no-answer"));
  /** A drawing comes as the places of its shapes. @param {any} part */
  const resolve = (part) => {
    for (const [name, value] of Object.entries(part ?? {})) {
      if (name === "drawing" && value) part.drawing = value.map((/** @type {number} */ place) => shapes[place]);
      else if (typeof value === "object" && name !== "sheet") resolve(value);
    }
  };
  resolve(answer);
  return answer;
}
