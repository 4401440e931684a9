// Watching a solve, a step at a time.

import { Board } from "./board.js";
import { h, isForPage } from "./dom.js";
import { call, word } from "./library.js";
import { patiently, report } from "./notice.js";
import { rulesOf } from "./pad.js";
import { Slides } from "./slides.js";
import * as store from "./store.js";

/** The address has the game and the step, so a reload keeps the place. @param {import("./types.js").Visit} visit */
export async function watch({ rest, signal: leaving, show }) {
  const [id, step] = rest.split("/");
  const game = store.load(id);
  if (!game || game.task) throw new Error(word("no-game"));
  const back = () => h("a", { class: "button", href: `#/play/${id}` }, word("close"));
  show(word("watch"), h("div", { class: "page" }, back()));
  await patiently(leaving, async (signal) => {
    const { view, slides: frames } = await call("watch", { sheet: game.sheet, is_from_start: game.isDone }, signal);
    const board = new Board(false);
    const slides = new Slides(board, word("take-over"), back());
    const slider = h("input", { type: "range", min: 0, max: frames.length - 1, "aria-label": word("step") });
    slider.oninput = () => slides.turn(slider.valueAsNumber - slides.index);
    slides.onTurn = () => {
      slider.valueAsNumber = slides.index;
      history.replaceState(null, "", `#/watch/${id}/${slides.index}`);
    };
    slides.onTake = async ({ work }) => {
      const reply = await call("move", { sheet: game.sheet, cells: [], action: { adopt: work } }).catch(report);
      if (reply) store.update(id, (game) => store.advance(game, reply.sheet));
      if (reply) location.hash = `#/play/${id}`;
    };
    /** @type {Record<string, number>} */
    const turns = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1, Home: -frames.length, End: frames.length };
    const press = (/** @type {KeyboardEvent} */ event) => {
      if (!isForPage(event) || !turns[event.key]) return;
      event.preventDefault();
      slides.turn(turns[event.key]);
    };
    addEventListener("keydown", press, { signal: leaving });
    slides.show(frames, Math.trunc(Number(step)) || 0);
    show(word("watch"), h("div", { class: "stage" }, board.element, h("div", { class: "side" }, slider, slides.element, rulesOf(view.rules))));
  });
}
