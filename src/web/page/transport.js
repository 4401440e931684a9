// Carries requests to `whydoku serve`. The static site has another file of this name.

/** @param {string} languages @param {string} body @param {AbortSignal} [signal] Given for work that may be long. */
export async function send(languages, body, signal) {
  const response = await fetch(`call?${languages}`, { method: "POST", body, signal });
  return response.ok ? response.text() : JSON.stringify({ error: (await response.text()) || undefined });
}

/** The font for a PDF, if the library has none of its own. @returns {Promise<Blob | undefined>} */
export const font = async () => undefined;
