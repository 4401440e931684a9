// Making an assignment: a link, a code to scan, and the same on paper.

import { button, choice, field, fill, form, h, picture } from "./dom.js";
import { copyable, download, encoded, linkTo } from "./files.js";
import { call, known, newSeed, word } from "./library.js";
import { patiently } from "./notice.js";
import { font } from "./transport.js";
import { wish } from "./wish.js";

/** The blank border that a scanner needs, in modules. */
const QUIET = 4;

/** @param {import("./types.js").Visit} visit */
export function teach({ signal: leaving, show }) {
  const title = h("input", { name: "title", maxlength: 80 });
  const source = choice("source", ["new", "drills", "own"].map((id) => [id, word(`source-${id}`)]));
  const count = h("input", { name: "count", type: "number", min: 1, max: 50, value: 3, required: true });
  const help = choice("help", ["hints", "mistakes", "none"].map((id) => [id, word(`help-${id}`)]));
  const technique = choice("technique", known.techniques.map(({ id, name }) => [id, name]), "hidden-single");
  const language = choice("pupils-language", [["", word("teach-own-language")], ...known.languages], known.language);
  const text = h("textarea", { name: "text", rows: 4, spellcheck: "false" });
  const [fields, wished] = wish();
  /** @type {Record<string, [HTMLElement, () => unknown]>} */
  const sources = {
    new: [fields, wished],
    drills: [field(word("technique"), technique), () => [technique.value, newSeed()]],
    own: [field(word("teach-own"), text), () => ({ text: text.value })],
  };
  const countField = field(word("count"), count);
  source.onchange = () => {
    for (const [id, [part]] of Object.entries(sources)) part.hidden = id !== source.value;
    countField.hidden = source.value === "own";
  };
  source.dispatchEvent(new Event("change"));

  const result = h("section", { class: "card", id: "result", hidden: true, tabindex: -1 });
  const make = () =>
    patiently(leaving, async (signal) => {
      const spoken = language.value;
      const items = { [source.value]: sources[source.value][1]() };
      const request = { title: title.value, help: help.value, source: items, count: count.valueAsNumber, base: linkTo("task/", spoken) };
      const { code, qr } = await call("assign", request, signal);
      const print = () =>
        patiently(leaving, async (signal) => {
          const file = await font();
          const { pdf } = await call("worksheet", { code, font: file && (await encoded(file)).file }, signal, spoken || known.language);
          download("worksheet.pdf", Uint8Array.from(atob(pdf), (byte) => byte.charCodeAt(0)), "application/pdf");
        });
      const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
      fill(
        result,
        h("h2", {}, word("teach-ready")),
        qr ? scannable(qr) : h("p", {}, word("teach-no-code")),
        copyable(word("link"), linkTo(`task/${code}`, spoken), 3),
        isLocal && h("p", {}, word("teach-local")),
        h("div", { class: "row" }, h("a", { class: "button", href: spoken === known.language ? `#/task/${code}` : linkTo(`task/${code}`, spoken), id: "try" }, word("teach-try")), button(word("teach-print"), print, { id: "print" })),
      );
      result.hidden = false;
      result.focus();
    });
  const maker = form(
    make,
    h("h2", {}, word("teach-make")),
    field(word("title"), title),
    h("div", { class: "fields" }, field(word("source"), source), countField),
    ...Object.values(sources).map(([part]) => part),
    field(word("help"), help),
    field(word("language"), language),
    h("button", { class: "main", id: "assign" }, word("teach-go")),
    h("p", { class: "quiet" }, word("teach-trust")),
  );
  show(word("nav-teach"), h("div", { class: "page columns" }, maker, result));
}

/** @param {{ side: number, path: string }} code */
function scannable({ side, path }) {
  const svg = picture(`${-QUIET} ${-QUIET} ${side + 2 * QUIET} ${side + 2 * QUIET}`);
  svg.innerHTML = `<path d="${path}"/>`;
  return h("div", { class: "qr", role: "img", "aria-label": word("teach-code") }, svg);
}
