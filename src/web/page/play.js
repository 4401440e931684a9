// Playing a game, with the tutor at hand.

import { Board } from "./board.js";
import { button, fill, h, isForPage, paragraphs } from "./dom.js";
import { copyable, download, linkTo } from "./files.js";
import { call, known, newSeed, word } from "./library.js";
import { patiently, queue, report } from "./notice.js";
import { Pad, Tools, rulesOf } from "./pad.js";
import * as progress from "./progress.js";
import { Slides } from "./slides.js";
import * as store from "./store.js";

/** Opens the latest game, or for a newcomer an easy one. @param {import("./types.js").Visit} visit */
export async function play(visit) {
  if (visit.rest) return new Table(visit).move();
  const id = store.games()[0]?.id ?? store.add(await call("make", { size: 9, beginner: true, seed: newSeed() }));
  if (!visit.signal.aborted) location.replace(`#/play/${id}`);
}

class Table {
  board = new Board(true);
  pad = new Pad((digit) => this.enter(digit, this.tools.chosen));
  slides = new Slides(this.board, word("do-it"), button(word("close"), () => this.move(), { id: "close" }));
  status = h("div", { class: "status", role: "status" });
  rules = h("div");
  seen = h("div", { class: "status", id: "seen" });
  automatic = button(word("automatic"), () => this.move("automatic"), { id: "automatic" });
  inTurn = queue();
  /** @type {import("./types.js").Digit | undefined} */
  highlight;
  /** The question that the slides answer. */
  asked = "";

  /** @param {import("./types.js").Visit} visit */
  constructor({ rest: id, signal, show }) {
    this.id = id;
    this.signal = signal;
    const { task, title } = this.game;
    this.help = task?.help ?? "hints";
    this.seconds = store.time(id, signal);
    /** @type {[string, string][]} */
    const tools = [["pen", word("pen")], ["corner", word("corner")], ["centre", word("centre")], ["why-not", word("why-not")]];
    this.tools = new Tools(tools.slice(0, this.help === "hints" ? 4 : 3));
    this.board.onSelect = () => {
      this.highlight = undefined;
      if (!this.slides.isOpen) this.move();
    };
    this.slides.onTake = (slide) => this.move({ adopt: slide.work });
    store.watch(id, signal, () => this.slides.isOpen || this.move());
    addEventListener("keydown", (event) => isForPage(event) && this.press(event), { signal });
    const back = task && h("a", { href: `#/task/${task.code}`, id: "to-task", class: "button" }, word("to-task"));
    const side = h("div", { class: "side" }, this.slides.element, this.seen, this.controls(), this.status, back, this.rules, !task && this.more());
    show(title ?? word("nav-play"), h("div", { class: "stage" }, this.board.element, side));
  }

  get game() {
    const game = store.load(this.id);
    if (!game) throw new Error(word("no-game"));
    return game;
  }

  controls() {
    const edits = [
      button(word("erase"), () => this.move("erase"), { id: "erase" }),
      button(word("colour"), () => this.move("colour"), { id: "colour" }),
      this.help === "hints" && this.automatic,
      button(word("undo"), () => this.travel(true), { id: "undo" }),
      button(word("redo"), () => this.travel(false), { id: "redo" }),
    ];
    const asks = [
      this.help === "hints" && button(word("hint"), () => this.ask("hint"), { id: "hint", class: "main" }),
      this.help !== "none" && button(word("mistakes"), () => this.ask("find-mistakes"), { id: "mistakes" }),
    ];
    const rows = [edits, asks].map((buttons) => h("div", { class: "row" }, ...buttons));
    return h("div", { class: "controls" }, this.pad.element, this.tools.element, ...rows);
  }

  more() {
    const link = h("div");
    /** @param {(saved: { file: string, puzzle: string }) => unknown} use */
    const saving = (use) => () => this.inTurn(async () => void use(await call("save", { sheet: this.game.sheet })));
    const share = saving(({ puzzle }) => fill(link, copyable(word("link"), linkTo(`open/${encodeURIComponent(puzzle)}`), 3)));
    const knows = known.levels.slice(0, 3).map(({ id, name }) => button(name, () => this.ask({ know: id }), { "data-know": id }));
    const edit = () => {
      store.add({ sheet: this.game.sheet, past: [store.load("the-draft")?.sheet ?? this.game.sheet] }, "the-draft");
      location.hash = "#/set";
    };
    return h(
      "details",
      { id: "more" },
      h("summary", {}, word("more")),
      h("div", { class: "row wrap" },
        h("a", { class: "button", href: `#/watch/${this.id}`, id: "watch" }, word("watch")),
        button(word("save"), saving(({ file }) => download("sudoku.json", file, "application/json")), { id: "save" }),
        button(word("share"), share, { id: "share" }),
        button(word("edit"), edit, { id: "edit" }),
        button(word("restart"), () => this.move("restart"), { id: "restart" })),
      link,
      h("p", {}, word("know")),
      h("div", { class: "row" }, ...knows),
      h("p", { class: "quiet" }, word("play-keys")),
    );
  }

  /** Makes a move, or with none only shows the board. @param {string | object} [action] */
  move(action) {
    const cells = this.board.selection;
    return this.inTurn(async () => {
      const { sheet, summary, notes = [], past, task } = this.game;
      const request = { sheet, cells, action, summary, highlight: this.highlight, seconds: this.seconds() };
      const reply = await call("move", request);
      if (action || reply.isSolved !== this.game.isDone || reply.view.title !== this.game.title) {
        store.update(this.id, (game) => {
          if (action) store.advance(game, reply.sheet);
          Object.assign(game, { isDone: reply.isSolved, title: reply.view.title });
          game.entered.push(...reply.entered);
        });
      }
      this.slides.show([]);
      this.board.show(reply.view);
      this.pad.show(reply.view.symbols);
      this.automatic.ariaPressed = String(reply.isAutomatic);
      const welcome = past.length === 0 && !action ? [...notes, task ? "" : word("welcome")] : [];
      const cage = this.help === "hints" ? reply.cage : "";
      const texts = reply.isSolved ? [reply.status.join(" ")] : [...reply.status, cage ?? "", ...welcome];
      fill(this.status, reply.isSolved && h("h2", {}, word("solved")), ...paragraphs(texts));
      await this.compare(reply, Boolean(action) || !this.rules.firstChild);
      if (!this.rules.firstChild) fill(this.rules, rulesOf(reply.view.rules));
    });
  }

  /**
   * The picture stays beside the board until its reading is confirmed, or played on.
   * @param {{ doubt: string | null, doubtful: import("./types.js").Cell[], view: import("./types.js").View }} reply
   * @param {boolean} hasChanged
   */
  async compare({ doubt, doubtful, view }, hasChanged) {
    const { picture, past } = this.game;
    if (!hasChanged) return;
    if (!doubt && (!picture || past.length > 0)) return fill(this.seen);
    const confirm = () => (store.update(this.id, (game) => delete game.picture), this.move("confirm"));
    const { comparison } = await import("./picture.js");
    fill(this.seen, ...paragraphs([doubt ?? word("picture-compare")]), ...comparison(picture, doubtful, view.size, confirm));
    if (doubt) this.board.select(doubtful[0]);
  }

  /** @param {import("./types.js").Digit} digit @param {string} tool */
  enter(digit, tool) {
    const cell = this.board.selection.at(-1);
    if (!cell) {
      this.highlight = this.highlight === digit ? undefined : digit;
      return this.move();
    }
    if (tool !== "why-not") return this.move({ [tool]: digit });
    this.tools.choose("pen");
    return this.ask({ "why-not": { ...cell, digit } });
  }

  /** @param {boolean} isBack */
  travel(isBack) {
    this.inTurn(() => store.travel(this.id, isBack));
    this.move();
  }

  /** Asking again gives the next degree. @param {string | object} task */
  async ask(task) {
    if (this.slides.isOpen && task === this.asked) return this.slides.turn(1);
    await this.inTurn(() => {});
    await patiently(this.signal, async (signal) => {
      const { sheet, summary } = this.game;
      const reply = await call("ask", { sheet, task, summary, is_terse: this.help !== "hints" }, signal);
      if (JSON.stringify(sheet) !== JSON.stringify(this.game.sheet)) return;
      store.update(this.id, (game) => Object.assign(game, { summary: reply.summary, hints: game.hints + 1 }));
      if (reply.teaches) progress.note(reply.teaches, "hint").catch(report);
      const [first] = reply.slides;
      if (task instanceof Object && "know" in task && first.work && !first.mends) return this.move({ adopt: first.work });
      this.asked = String(task);
      this.slides.show(reply.slides);
      if (document.activeElement?.closest(".controls")) /** @type {HTMLElement} */ (this.slides.element.querySelector(".words")).focus({ preventScroll: true });
    });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isCommand = event.ctrlKey || event.metaKey;
    const digit = isCommand ? undefined : this.pad.digitOf(event);
    const mayAsk = this.help === "hints";
    /** @type {Record<string, false | (() => unknown)>} */
    const keys = isCommand
      ? { z: () => this.travel(!event.shiftKey), y: () => this.travel(false) }
      : {
          z: () => this.tools.choose("pen"),
          x: () => this.tools.choose("corner"),
          c: () => this.tools.choose("centre"),
          v: () => this.move("colour"),
          n: mayAsk && (() => this.tools.choose("why-not")),
          a: mayAsk && (() => this.move("automatic")),
          h: mayAsk && (() => this.ask("hint")),
          w: this.help !== "none" && (() => this.ask("find-mistakes")),
          delete: () => this.move("erase"),
          backspace: () => this.move("erase"),
          escape: () => (this.slides.isOpen || this.board.deselect(), this.move()),
        };
    const isShiftedNumber = event.shiftKey && event.code.startsWith("Digit") && !/\d/.test(event.key);
    const act = digit ? () => this.enter(digit, isShiftedNumber ? "corner" : this.tools.chosen) : keys[event.key.toLowerCase()];
    if (!act) return this.slides.isOpen || this.board.press(event);
    event.preventDefault();
    act();
  }
}
