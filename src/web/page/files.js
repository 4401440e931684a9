// Files and text, on their way in and out.

import { h } from "./dom.js";
import { word } from "./library.js";

/** In base 64 it must still fit in a request. */
const LARGEST_FILE = 3e6;

/** A file as the library takes it. @param {Blob} file @returns {Promise<{ file: string }>} */
export function encoded(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) return reject(new Error(word("file-too-large")));
    const reader = new FileReader();
    reader.onload = () => resolve({ file: String(reader.result).split(",").pop() ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @param {string} name @param {BlobPart} content @param {string} type */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The app's own address, with this after its `#`. @param {string} route @param {string} [language] */
export const linkTo = (route, language) => `${location.origin}${location.pathname}${language ? `?lang=${language}` : ""}#/${route}`;

/** Text that can be read, and copied with a button. @param {string} label @param {string} text @param {number} rows */
export function copyable(label, text, rows) {
  const box = h("textarea", { readonly: true, rows, "aria-label": label }, text);
  const copy = h("button", { type: "button" }, word("copy"));
  // The clipboard is closed to a page from a plain address on the local network.
  copy.onclick = () => {
    box.select();
    navigator.clipboard?.writeText(text).then(() => (copy.textContent = word("copied")), () => {});
  };
  return h("div", { class: "copyable" }, box, copy);
}
