// The lessons, with how far the learner has come in each.

import { Board } from "./board.js";
import { h, paragraphs } from "./dom.js";
import { call, known, word } from "./library.js";
import { rulesOf } from "./pad.js";
import * as progress from "./progress.js";
import { told } from "./slides.js";

/** @typedef {import("./types.js").Visit} Visit */

/** @param {Visit} visit */
export async function learn(visit) {
  if (visit.rest) return lesson(visit);
  const { scores, advice, next } = await call("progress", progress.current()).catch((error) => ({ scores: {}, advice: [error.message] }));
  const keeps = h("input", { type: "checkbox", checked: progress.isKept() });
  keeps.onchange = () => progress.keep(keeps.checked);
  const top = h(
    "section",
    { class: "card", id: "advice" },
    h("h2", {}, word("progress")),
    ...paragraphs(advice),
    h("div", { class: "row" },
      next && h("a", { class: "button main", href: `#/learn/${next}` }, word("go-on")),
      h("a", { class: "button", href: "#/drill", id: "mix" }, word("mixed"))),
    h("label", { class: "check" }, keeps, word("keep-progress")),
  );
  /** @param {string} name @param {import("./types.js").Technique[]} techniques @param {boolean} isOpen */
  const group = (name, techniques, isOpen) => {
    const items = techniques.map(({ id, name, summary }) =>
      h("li", {}, h("a", { href: `#/learn/${id}` }, h("b", {}, name), h("span", {}, summary), scores[id] && h("small", {}, scores[id]))));
    return h("details", { class: "card", open: isOpen || techniques.some((it) => it.id === next || scores[it.id]) }, h("summary", {}, name), h("ul", { class: "lessons" }, ...items));
  };
  const classic = known.techniques.filter((it) => it.isClassic);
  const levels = known.levels.map(({ id, name }, at) => group(name, classic.filter((it) => it.level === id), at < 2));
  const variants = group(word("variants"), known.techniques.filter((it) => !it.isClassic), false);
  visit.show(word("nav-learn"), h("div", { class: "page" }, top, ...levels, variants));
}

/** @param {Visit} visit */
async function lesson({ rest: technique, signal, show }) {
  const name = known.techniques.find((it) => it.id === technique)?.name;
  if (!name) throw new Error(word("no-page"));
  const { particulars, idea, howToSpot, view, slide } = await call("lesson", { technique }, signal);
  const board = new Board(false);
  const side = h(
    "div",
    { class: "side" },
    h("div", { class: "words" }, h("h2", {}, name), h("p", { class: "quiet" }, particulars), ...paragraphs([idea, howToSpot])),
    h("a", { class: "button main", href: `#/drill/${technique}`, id: "practise" }, word("practise")),
    h("div", { class: "words card" }, ...told(slide, board)),
    rulesOf(view.rules),
  );
  show(name, h("div", { class: "stage" }, board.element, side));
}
