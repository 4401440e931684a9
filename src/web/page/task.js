// A pupil's assignment, and the report that goes back.

import { field, fill, h } from "./dom.js";
import { copyable } from "./files.js";
import { call, word } from "./library.js";
import { queue } from "./notice.js";
import * as store from "./store.js";

/** A short name for a code, so that the same link finds the same work. @param {string} code */
const digest = (code) => [...code].reduce((sum, sign) => (sum * 131n + BigInt(sign.charCodeAt(0))) % (2n ** 61n - 1n), 0n).toString(36);

/** @param {import("./types.js").Visit} visit */
export async function task({ rest: code, signal, show }) {
  const { title, help, technique, sheets, names } = await call("assignment", { code }, signal);
  const ids = /** @type {string[]} */ (names).map((_, at) => `${digest(code)}-${at}`);
  const items = ids.map((id, at) => {
    const drill = technique ? { technique, isNamed: true, said: [] } : undefined;
    if (!store.load(id)) store.add({ sheet: sheets[at], task: { code, help }, drill }, id);
    const state = store.load(id)?.isDone && h("b", {}, `✓ ${word("done")}`);
    return h("li", {}, h("a", { href: `#/${technique ? "exercise" : "play"}/${id}` }, names[at]), state);
  });
  const name = h("input", { name: "name", maxlength: 80, value: store.read("name") });
  const [text, inTurn] = [h("div", { id: "report" }), queue()];
  const write = () =>
    inTurn(async () => {
      const efforts = ids.map(store.load).map((game) => {
        if (!game || !(game.seconds || game.isDone || game.past.length || game.hints || game.misses)) return null;
        return { is_done: game.isDone, seconds: game.seconds, hints: game.hints, misses: game.misses, entered: game.entered };
      });
      const report = await call("report", { code, name: name.value, efforts }, signal);
      fill(text, copyable(word("report"), report.text, ids.length + 7));
    });
  name.oninput = () => (store.write("name", name.value), write());
  const heading = title || word("assignment");
  const work = h("section", { class: "card" }, h("h2", {}, heading), h("p", { class: "quiet" }, word(`task-${help}`)), h("ul", { class: "list" }, ...items));
  const back = h("section", { class: "card" }, h("h2", {}, word("report")), h("p", {}, word("report-how")), field(word("name"), name), text);
  show(heading, h("div", { class: "page columns" }, work, back));
  await write();
}
