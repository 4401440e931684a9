// Pictures of puzzles: on their way to the library, and beside the board. It is loaded when one is met.

import { button, h } from "./dom.js";
import { encoded } from "./files.js";
import { word } from "./library.js";

/** More pixels than this only make the request long. */
const MOST_PIXELS = 3e6;

/** The browser unpacks and shrinks it, so any kind that it can show will do. @param {Blob} file */
export async function shrunk(file) {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  // The library then says what is wrong with it.
  if (!bitmap) return encoded(file);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return encoded(await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 }));
}

/**
 * What was seen, to compare with the board.
 * @param {string | undefined} jpeg In base 64.
 * @param {import("./types.js").Cell[]} doubtful
 * @param {number} size
 * @param {() => unknown} confirm
 */
export function comparison(jpeg, doubtful, size, confirm) {
  const frame = (/** @type {import("./types.js").Cell} */ { row, col }) => {
    const [top, left, side] = [row - 1, col - 1, 1].map((cells) => `${(100 * cells) / size}%`);
    const element = h("span");
    Object.assign(element.style, { top, left, width: side, height: side });
    return element;
  };
  const src = jpeg && URL.createObjectURL(new Blob([Uint8Array.from(atob(jpeg), (it) => it.charCodeAt(0))], { type: "image/jpeg" }));
  const image = src && h("img", { src, alt: word("picture"), onload: () => URL.revokeObjectURL(src) });
  const isRight = button(word("picture-is-right"), confirm, { id: "confirm", class: "main" });
  return [image && h("div", { class: "seen" }, image, ...doubtful.map(frame)), isRight];
}
