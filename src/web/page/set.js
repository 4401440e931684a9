// Setting a puzzle, with a verdict after each edit.

import { Board } from "./board.js";
import { button, choice, field, fill, h, isForPage, paragraphs } from "./dom.js";
import { call, word } from "./library.js";
import { queue, report } from "./notice.js";
import { Pad } from "./pad.js";
import * as store from "./store.js";

const ID = "the-draft";
const KINDS = ["cage", "thermo", "arrow", "whisper", "renban", "palindrome", "region-sum", "white-dot", "black-dot", "x", "v", "odd", "even"];

/** @param {import("./types.js").Visit} visit */
export const set = (visit) => new Desk(visit).edit();

class Desk {
  board = new Board(true);
  pad = new Pad((give) => this.edit({ give }));
  tool = choice("tool", ["givens", "region", ...KINDS].map((id) => [id, word(`tool-${id}`)]));
  total = h("input", { type: "number", name: "total", min: 0, max: 999, inputmode: "numeric" });
  text = h("textarea", { name: "rules", rows: 8, spellcheck: "false", autocapitalize: "off" });
  verdict = h("section", { class: "status", id: "verdict", role: "status" });
  inTurn = queue();
  checking = new AbortController();

  /** @param {import("./types.js").Visit} visit */
  constructor({ signal, show }) {
    const [totalField, how] = [field(word("total"), this.total), h("p", { class: "quiet" })];
    this.tool.onchange = () => {
      const tool = this.tool.value;
      [totalField.hidden, this.pad.element.hidden] = [tool !== "cage", tool !== "givens"];
      how.textContent = word(`set-how-${["givens", "region", "cage"].includes(tool) ? tool : "clue"}`);
      this.board.deselect();
    };
    this.tool.dispatchEvent(new Event("change"));
    // A total is for the cage that is selected, so each new one starts without.
    this.board.onRelease = () => ((this.total.value = ""), this.draw());
    this.total.oninput = () => this.draw();
    store.watch(ID, signal, () => this.edit());
    signal.addEventListener("abort", () => this.checking.abort());
    addEventListener("keydown", (event) => isForPage(event) && this.press(event), { signal });

    const size = choice("size", ["4", "6", "8", "9", "12", "16"].map((it) => [it, `${it}×${it}`]), "9");
    const play = () => this.inTurn(() => void (location.hash = `#/play/${store.add({ sheet: store.load(ID)?.sheet ?? { position: null } })}`));
    const side = h(
      "div",
      { class: "side" },
      this.pad.element,
      h("div", { class: "fields" }, field(word("tool"), this.tool), totalField),
      h("div", { class: "row" },
        button(word("erase"), () => this.edit("erase"), { id: "erase" }),
        button(word("undo"), () => this.travel(true), { id: "undo" }),
        button(word("redo"), () => this.travel(false), { id: "redo" }),
        button(word("nav-play"), play, { id: "play", class: "main" })),
      this.verdict,
      how,
      h("details", { id: "as-text" }, h("summary", {}, word("as-text")), field(word("as-text-how"), this.text),
        button(word("apply"), () => this.edit({ text: this.text.value }), { id: "apply" })),
      h("div", { class: "fields" }, field(word("size"), size), button(word("blank"), () => this.edit({ blank: Number(size.value) }), { id: "blank" })),
    );
    show(word("nav-set"), h("div", { class: "stage" }, this.board.element, side));
  }

  draw() {
    const tool = this.tool.value;
    const isTap = this.board.selection.length < (["cage", "odd", "even"].includes(tool) ? 1 : 2);
    if (tool === "givens" || isTap) return;
    const value = tool === "cage" && this.total.validity.valid && this.total.value ? this.total.valueAsNumber : null;
    this.edit(tool === "region" ? "region" : { draw: [tool, value] });
  }

  /** Makes an edit, or with none only shows the draft. @param {string | object} [action] */
  edit(action) {
    const cells = this.board.selection;
    return this.inTurn(async () => {
      const draft = store.load(ID);
      const { sheet, view, text } = await call("edit", { sheet: draft?.sheet, cells, action });
      if (!draft) store.add({ sheet }, ID);
      else if (action) store.update(ID, (game) => store.advance(game, sheet));
      this.board.show(view);
      this.pad.show(view.symbols);
      this.text.value = text;
      this.check(sheet).catch(report);
    });
  }

  /** The count comes first, and then where and why. @param {import("./types.js").Sheet} sheet */
  async check(sheet) {
    this.checking.abort();
    const { signal } = (this.checking = new AbortController());
    this.verdict.ariaBusy = "true";
    for (const isInFull of [false, true]) {
      const reply = await call("check", { sheet, is_in_full: isInFull }, signal);
      /** @param {{ text: string, sheet: import("./types.js").Sheet }} fix */
      const offer = (fix) => button(fix.text, () => (store.update(ID, (game) => store.advance(game, fix.sheet)), this.edit()), { class: "fix" });
      this.board.show(reply.view);
      fill(this.verdict, h("h2", {}, reply.heading), ...paragraphs(reply.paragraphs), ...reply.fixes.map(offer));
    }
    this.verdict.ariaBusy = "false";
  }

  /** @param {boolean} isBack */
  travel(isBack) {
    this.inTurn(() => store.travel(ID, isBack));
    this.edit();
  }

  /** Typing goes on in reading order, as a puzzle is copied out. @param {KeyboardEvent} event */
  press(event) {
    const isCommand = event.ctrlKey || event.metaKey;
    const digit = !isCommand && this.tool.value === "givens" && this.pad.digitOf(event);
    const isBlank = !isCommand && [".", "0"].includes(event.key);
    if (isCommand && ["z", "y"].includes(event.key)) this.travel(event.key === "z");
    else if (["Delete", "Backspace"].includes(event.key)) this.edit("erase");
    else if (digit || isBlank) {
      if (this.board.selection.length === 0) this.board.advance(0);
      this.edit(digit ? { give: digit } : "blank-cell");
      this.board.advance(1);
    } else return this.board.press(event);
    event.preventDefault();
  }
}
