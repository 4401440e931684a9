// Drills: select cells, and say what the technique does to them.

import { Board } from "./board.js";
import { button, fill, h, isForPage, paragraphs } from "./dom.js";
import { call, newSeed, word } from "./library.js";
import { patiently, queue } from "./notice.js";
import { Pad, Tools, rulesOf } from "./pad.js";
import * as progress from "./progress.js";
import { told } from "./slides.js";
import * as store from "./store.js";

/** @typedef {import("./types.js").Visit} Visit */

/** Drills on one technique, or on a mix. One that is unfinished is taken up again. @param {Visit} visit */
export async function drill(visit) {
  const id = `drill-${visit.rest}`;
  const deal = (/** @type {AbortSignal} */ signal) => {
    const request = { technique: visit.rest || null, progress: progress.current(), seed: newSeed() };
    return call("drill", request, signal).then(({ technique, sheet }) => store.add({ sheet, drill: { technique, isNamed: !!visit.rest, said: [] } }, id));
  };
  if (store.load(id)?.isDone !== false) await deal(visit.signal);
  const next = () => patiently(visit.signal, (signal) => deal(signal).then(refresh));
  const refresh = sit(visit, id, button(word("next-drill"), next, { id: "next-drill", class: "main" }));
  await refresh();
}

/** A drill that is homework. @param {Visit} visit */
export function exercise(visit) {
  const task = store.load(visit.rest)?.task;
  if (!task) throw new Error(word("no-game"));
  return sit(visit, visit.rest, h("a", { href: `#/task/${task.code}`, id: "to-task", class: "button main" }, word("to-task")))();
}

/** Lays out a drill's screen, and gives what shows it as it is stored. @param {Visit} visit @param {string} id @param {HTMLElement} onward */
function sit({ signal, show }, id, onward) {
  const [board, inTurn, seconds] = [new Board(true), queue(), store.time(id, signal)];
  const tools = new Tools([["remove", word("remove")], ["place", word("place")]]);
  const [words, rules] = [h("div", { class: "words", role: "status" }), h("div")];

  /** @param {string | object} [saying] */
  const say = (saying) =>
    inTurn(async () => {
      const game = store.load(id);
      if (!game?.drill || (saying && game.isDone)) return;
      const { technique, isNamed } = game.drill;
      const said = saying ? [...game.drill.said, saying] : game.drill.said;
      const reply = await call("answer", { technique, sheet: game.sheet, is_named: isNamed, said });
      board.show(reply.view);
      board.deselect();
      pad.show(reply.view.symbols);
      if (reply.places !== null) tools.choose(reply.places ? "place" : "remove");
      [tools.element.hidden, controls.hidden, onward.hidden] = [reply.places !== null, reply.isFinal, !reply.isFinal && !game.task];
      const opening = reply.isFinal ? [] : [h("h2", {}, reply.question), !reply.event && h("p", { class: "quiet" }, word("drill-how"))];
      fill(words, ...opening, ...paragraphs([reply.remark ?? ""]), ...(reply.slide ? told(reply.slide, board) : []));
      fill(rules, rulesOf(reply.view.rules));
      if (!saying) return;
      seconds();
      store.update(id, (game) => {
        Object.assign(game, { isDone: reply.isFinal, drill: { technique, isNamed, said } });
        game.hints += Number(reply.event === "hint");
        game.misses += Number(reply.event === "wrong");
      });
      if (reply.isFinal) onward.focus({ preventScroll: true });
      await progress.note(technique, reply.event);
    });

  /** @param {import("./types.js").Digit} digit */
  const claim = (digit) => {
    const claims = board.selection.map((cell) => ({ candidate: { ...cell, digit }, is_placed: tools.chosen === "place" }));
    if (claims.length > 0) say({ claims });
  };
  const pad = new Pad(claim);
  const mayAsk = (store.load(id)?.task?.help ?? "hints") === "hints";
  const asks = [button(word("hint"), () => say("help"), { id: "hint" }), button(word("show-me"), () => say("show"), { id: "show" })];
  const controls = h("div", { class: "controls" }, pad.element, tools.element, mayAsk && h("div", { class: "row" }, ...asks));
  const press = (/** @type {KeyboardEvent} */ event) => {
    const digit = !event.ctrlKey && !event.metaKey && pad.digitOf(event);
    if (digit) claim(digit);
    else board.press(event);
  };
  addEventListener("keydown", (event) => isForPage(event) && press(event), { signal });
  show(word("drill"), h("div", { class: "stage" }, board.element, h("div", { class: "side" }, controls, onward, words, rules)));
  return () => say();
}
