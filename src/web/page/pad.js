// The digits and the tools under a board.

import { button, fill, h } from "./dom.js";
import { word } from "./library.js";

/** @typedef {import("./types.js").Digit} Digit */

export class Pad {
  element = h("div", { class: "digits", role: "group", "aria-label": word("digits") });
  /** @type {string[]} */
  #symbols = [];
  #enter;

  /** @param {(digit: Digit) => unknown} enter */
  constructor(enter) {
    this.#enter = enter;
  }

  /** @param {string[]} symbols */
  show(symbols) {
    if (symbols.join() === this.#symbols.join()) return;
    this.#symbols = symbols;
    fill(this.element, ...symbols.map((symbol, index) => button(symbol, () => this.#enter(index + 1), { "data-digit": index + 1 })));
  }

  /** The digit of a symbol's own key, or else of a number key, with Shift or without. @param {KeyboardEvent} event */
  digitOf({ key, code }) {
    const own = this.#symbols.findIndex((symbol) => symbol.toLowerCase() === key.toLowerCase()) + 1;
    const digit = own || Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]);
    return digit >= 1 && digit <= this.#symbols.length ? digit : undefined;
  }
}

/** Buttons of which one is down. */
export class Tools {
  element = h("div", { class: "tools", role: "group", "aria-label": word("tools") });
  chosen = "";

  /** @param {[id: string, text: string][]} tools */
  constructor(tools) {
    fill(this.element, ...tools.map(([id, text]) => button(text, () => this.choose(id), { "data-tool": id })));
    this.choose(tools[0][0]);
  }

  /** @param {string} id */
  choose(id) {
    this.chosen = id;
    for (const tool of this.element.querySelectorAll("button")) tool.ariaPressed = String(tool.dataset.tool === id);
  }
}

/** A puzzle's rules, which are open to see if there is more than the usual one. @param {string[]} rules */
export const rulesOf = (rules) =>
  h("details", { class: "rules", open: rules.length > 1 }, h("summary", {}, word("rules")), h("p", {}, rules.join(" ")));
