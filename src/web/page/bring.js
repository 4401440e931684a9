// Bringing a puzzle: pasted, from a file or a link, new, or one of the games so far.

import { button, field, form, h } from "./dom.js";
import { encoded } from "./files.js";
import { call, word } from "./library.js";
import { patiently } from "./notice.js";
import * as store from "./store.js";
import { wish } from "./wish.js";

/** @typedef {import("./types.js").Visit} Visit */

/** Reads what is pasted, or dropped, anywhere on the page. */
export function listenForPuzzles() {
  /** @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    const [file] = data?.files ?? [];
    const text = data?.getData("text/plain");
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea");
    if (!file && (!text || isTyping)) return;
    event.preventDefault();
    const { signal } = new AbortController();
    if (file) openFile(signal, file);
    else start(signal, "read", () => ({ text }));
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}

/** @param {AbortSignal} leaving @param {string} kind @param {() => Promise<object> | object} request */
const start = (leaving, kind, request) =>
  patiently(leaving, async (signal) => {
    location.hash = `#/play/${store.add(await call(kind, await request(), signal))}`;
  });

/** @param {AbortSignal} leaving @param {File} file */
function openFile(leaving, file) {
  if (!file.type.startsWith("image/")) return start(leaving, "read", () => encoded(file));
  return start(leaving, "picture", async () => (await import("./picture.js")).shrunk(file));
}

/** A link that holds a puzzle. The same link goes on with the same game. @param {Visit} visit */
export async function open({ rest, signal }) {
  const text = rest.replace(/(%[\da-f]{2})+/gi, (part) => new URLSearchParams(`x=${part}`).get("x") ?? "");
  const game = await call("read", { text }, signal);
  const earlier = store.games().find((it) => it.game.source === text);
  location.replace(`#/play/${earlier?.id ?? store.add({ ...game, source: text })}`);
}

/** @param {Visit} visit */
export function bring({ signal, show }) {
  const text = h("textarea", { name: "text", rows: 3, required: true, spellcheck: "false", autocapitalize: "off" });
  const file = h("input", { type: "file", name: "file" });
  const camera = h("input", { type: "file", name: "camera", accept: "image/*", capture: "environment", hidden: true });
  for (const input of [file, camera]) {
    input.onchange = () => {
      if (input.files?.[0]) openFile(signal, input.files[0]);
      input.value = "";
    };
  }
  const own = form(
    () => start(signal, "read", () => ({ text: text.value })),
    h("h2", {}, word("bring-own")),
    field(word("bring-paste"), text),
    h("div", { class: "row" }, h("button", { class: "main", id: "read" }, word("bring-read")), h("a", { class: "button", href: "#/set" }, word("bring-type"))),
    button(word("bring-camera"), () => camera.click(), { id: "camera" }),
    camera,
    field(word("bring-file"), file),
  );
  const [fields, wished] = wish();
  const made = form(() => start(signal, "make", wished), h("h2", {}, word("bring-new")), fields, h("button", { class: "main", id: "make" }, word("bring-make")));
  const games = store.games().map(({ id, game }) => {
    const when = new Date(game.changed).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
    const remove = () => {
      if (!confirm(word("delete-sure"))) return;
      store.remove(id);
      item.remove();
    };
    const name = [game.title ?? word("untitled"), when, game.isDone && word("done")].filter(Boolean).join(" · ");
    const item = h("li", {}, h("a", { href: `#/play/${id}` }, name), button(word("delete"), remove));
    return item;
  });
  const kept = games.length > 0 && h("section", { class: "card" }, h("h2", {}, word("bring-games")), h("ul", { class: "list" }, ...games));
  show(word("nav-bring"), h("div", { class: "page columns" }, own, made, kept));
}
