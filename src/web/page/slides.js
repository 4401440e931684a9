// The tutor's words beside a board, a slide at a time.

import { button, fill, h, paragraphs, picture } from "./dom.js";
import { word } from "./library.js";

/** @typedef {import("./types.js").Slide} Slide */
/** @typedef {import("./board.js").Board} Board */

/** Draws a slide, and gives its words. A link that is pressed draws the argument so far. @param {Slide} slide @param {Board} board */
export function told({ heading, paragraphs: opening, gist, links = [], closing, key = [], drawing }, board) {
  board.draw(drawing);
  board.element.classList.toggle("has-links", links.length > 0);
  const list = h("div", { class: "links" });
  for (const link of links) {
    const parts = [link.number !== null && h("b", {}, String(link.number)), link.text];
    const line = link.drawing ? h("button", { type: "button", "aria-pressed": "false" }, ...parts) : h("p", {}, ...parts);
    line.style.marginLeft = `${link.depth}em`;
    line.onclick = () => {
      const isChosen = line.ariaPressed === "false";
      for (const other of list.querySelectorAll("button")) other.ariaPressed = String(isChosen && other === line);
      board.draw((isChosen && link.drawing) || drawing);
    };
    list.append(line);
  }
  const entries = key.map(({ drawing, text }) => {
    const sample = picture("0 0 26 12");
    sample.innerHTML = drawing.join("");
    return h("li", {}, sample, text);
  });
  return [
    h("h2", {}, heading),
    ...paragraphs([...opening, gist ?? ""]),
    links.length > 0 && (gist ? h("details", {}, h("summary", {}, word("link-by-link")), list) : list),
    ...paragraphs([closing ?? ""]),
    entries.length > 0 && h("ul", { class: "key" }, ...entries),
  ];
}

export class Slides {
  /** @type {Slide[]} */
  #slides = [];
  #board;
  #words = h("div", { class: "words", "aria-live": "polite", tabindex: 0, role: "group", "aria-label": word("tutor") });
  #back = button(word("back"), () => this.turn(-1), { id: "back" });
  #next = button(word("next"), () => this.turn(1), { id: "next", class: "main" });
  #take = button("", () => this.onTake(this.#slides[this.index]), { id: "take" });
  #buttons = h("div", { class: "row" }, this.#back, this.#next, this.#take);
  element = h("section", { class: "slides", hidden: true }, this.#buttons, this.#words);
  index = 0;
  /** @type {(slide: Slide) => void} */
  onTake = () => {};
  onTurn = () => {};
  #takeText;

  /** @param {Board} board @param {string} takeText @param {...Node} more Further buttons. */
  constructor(board, takeText, ...more) {
    this.#board = board;
    this.#takeText = takeText;
    this.#buttons.append(...more);
  }

  get isOpen() {
    return this.#slides.length > 0;
  }

  /** With none, it closes. @param {Slide[]} slides */
  show(slides, index = 0) {
    [this.#slides, this.index, this.element.hidden] = [slides, index, slides.length === 0];
    this.turn(0);
  }

  /** @param {number} by */
  turn(by) {
    if (!this.isOpen) return;
    const last = this.#slides.length - 1;
    this.index = Math.max(0, Math.min(last, this.index + by));
    const slide = this.#slides[this.index];
    fill(this.#words, ...told(slide, this.#board));
    this.#words.scrollTop = 0;
    // They stay able to hold the focus.
    [this.#back.ariaDisabled, this.#next.ariaDisabled] = [String(this.index === 0), String(this.index === last)];
    this.#back.hidden = this.#next.hidden = last === 0;
    this.#take.hidden = !slide.work;
    this.#take.textContent = slide.mends ? word("mend") : this.#takeText;
    this.onTurn();
  }
}
