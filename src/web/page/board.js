// The board: the library's drawing, under cells that take the pointer, the keys and a screen reader.

import { fill, h, picture } from "./dom.js";
import { word } from "./library.js";

/** @typedef {import("./types.js").Cell} Cell */
/** @typedef {import("./types.js").View} View */

/** How near a cell's middle a drag must pass, in cells, so that it can go diagonally. */
const REACH = 0.45;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Board {
  /** Places in reading order, in the order in which they were chosen. @type {number[]} */
  #selected = [];
  #cursor = 0;
  #size = 0;
  /** @type {HTMLElement[]} */
  #cells = [];
  #picture = picture("0 0 400 400");
  #grid = h("div", { role: "grid", tabindex: 0, "aria-multiselectable": "true", "aria-label": word("grid") });
  element = h("div", { class: "board" }, this.#picture);
  /** Is told when the selection changes. */
  onSelect = () => {};
  /** Is told when a drag ends, or Enter is pressed. */
  onRelease = () => {};

  /** @param {boolean} isLive Whether cells can be selected. */
  constructor(isLive) {
    if (!isLive) return;
    this.element.append(this.#grid);
    this.#grid.onpointerdown = (event) => {
      this.#grid.setPointerCapture(event.pointerId);
      this.#touch(event, event.shiftKey || event.ctrlKey || event.metaKey, Infinity);
    };
    this.#grid.onpointermove = (event) => this.#grid.hasPointerCapture(event.pointerId) && this.#touch(event, true, REACH);
    this.#grid.onpointerup = () => this.onRelease();
    this.#grid.onkeydown = (event) => this.press(event);
  }

  /** @returns {Cell[]} */
  get selection() {
    return this.#selected.map((place) => ({ row: Math.floor(place / this.#size) + 1, col: (place % this.#size) + 1 }));
  }

  /** @param {View} view */
  show({ size, frame, labels, drawing }) {
    if (size !== this.#size) {
      [this.#size, this.#selected, this.#cursor] = [size, [], 0];
      this.#cells = labels.map((_, place) => h("div", { role: "gridcell", id: `cell-${place}` }));
      const row = (/** @type {number} */ at) => h("div", { role: "row" }, ...this.#cells.slice(at * size, (at + 1) * size));
      fill(this.#grid, ...Array.from({ length: size }, (_, at) => row(at)));
      this.#mark();
    }
    const [start, span] = frame.map((share) => `${100 * share}%`);
    Object.assign(this.#grid.style, { left: start, top: start, width: span, height: span });
    this.#cells.forEach((cell, place) => (cell.ariaLabel = labels[place]));
    this.draw(drawing);
  }

  /** @param {import("./types.js").Drawing} drawing */
  draw(drawing) {
    this.#picture.innerHTML = drawing.join("");
  }

  /** Selects the cell that is so far on in reading order. @param {number} by */
  advance(by) {
    this.#select((this.#cursor + by) % this.#cells.length, false);
  }

  /** @param {Cell} cell */
  select({ row, col }) {
    this.#select((row - 1) * this.#size + col - 1, false);
  }

  deselect() {
    this.#selected = [];
    this.#mark();
  }

  /** Arrows move. With Shift they add to the selection, and with Ctrl they pass over cells, which Space adds. @param {KeyboardEvent} event */
  press(event) {
    const [down, right] = ARROWS[event.key] ?? [];
    const size = this.#size;
    if (down !== undefined && !event.altKey) {
      const [row, col] = [Math.floor(this.#cursor / size) + down, this.#cursor + right].map((it) => (it + size) % size);
      const place = this.#selected.length || event.ctrlKey || event.metaKey ? row * size + col : this.#cursor;
      this.#grid.focus();
      this.#cursor = place;
      if (event.ctrlKey || event.metaKey) this.#mark();
      else this.#select(place, event.shiftKey);
    } else if (event.target !== this.#grid) return;
    else if (event.key === " ") this.#select(this.#cursor, true);
    else if (event.key === "Enter") this.onRelease();
    else return;
    event.preventDefault();
  }

  /** @param {PointerEvent} event @param {boolean} adds @param {number} reach */
  #touch({ clientX, clientY }, adds, reach) {
    const { left, top, width } = this.#grid.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((length) => (length / width) * this.#size);
    const [col, row] = [x, y].map(Math.floor);
    const isInside = Math.min(row, col) >= 0 && Math.max(row, col) < this.#size;
    if (isInside && Math.hypot(x - col - 0.5, y - row - 0.5) < reach) this.#select(row * this.#size + col, adds);
  }

  /** @param {number} place @param {boolean} adds */
  #select(place, adds) {
    if (adds && this.#selected.includes(place)) return;
    this.#selected = adds ? [...this.#selected, place] : [place];
    this.#cursor = place;
    this.#mark();
    this.onSelect();
  }

  #mark() {
    this.#cells.forEach((cell, place) => {
      cell.ariaSelected = String(this.#selected.includes(place));
      cell.classList.toggle("cursor", place === this.#cursor);
    });
    this.#grid.setAttribute("aria-activedescendant", `cell-${this.#cursor}`);
  }
}
