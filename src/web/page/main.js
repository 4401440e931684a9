// The address chooses the screen.

import { bring, listenForPuzzles, open } from "./bring.js";
import { fill, h } from "./dom.js";
import { drill, exercise } from "./drill.js";
import { languageSwitch, preferred } from "./language.js";
import { learn } from "./learn.js";
import { call, known, word } from "./library.js";
import { clear, report } from "./notice.js";
import { play } from "./play.js";
import { set } from "./set.js";
import { task } from "./task.js";
import { teach } from "./teach.js";
import { watch } from "./watch.js";

/** Each screen, with the tab that it belongs to. @type {Map<string, [(visit: import("./types.js").Visit) => unknown, string]>} */
const SCREENS = new Map(Object.entries({
  play: [play, "play"],
  watch: [watch, "play"],
  task: [task, "play"],
  exercise: [exercise, "play"],
  bring: [bring, "bring"],
  open: [open, "bring"],
  set: [set, "set"],
  learn: [learn, "learn"],
  drill: [drill, "learn"],
  teach: [teach, "teach"],
}));
const TABS = ["play", "bring", "set", "learn", "teach"];

const [nav, main] = /** @type {HTMLElement[]} */ (["nav", "main"].map((name) => document.querySelector(name)));
let leaving = new AbortController();

async function route() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [, name = "play", rest = ""] = /^#\/([^/]+)\/?(.*)/s.exec(location.hash) ?? [];
  const [screen, tab] = SCREENS.get(name) ?? [];
  fill(nav, ...TABS.map((id) => h("a", { href: `#/${id}`, "aria-current": id === tab && "page" }, word(`nav-${id}`))));
  /** @type {import("./types.js").Visit["show"]} */
  const show = (title, ...parts) => {
    if (signal.aborted) return;
    const [heading, isFirst] = [h("h1", { tabindex: -1 }, title), !main.firstChild];
    document.title = `${title} · whydoku`;
    fill(main, heading, ...parts);
    if (!isFirst) heading.focus();
    scrollTo(0, 0);
  };
  clear();
  try {
    if (!screen) throw new Error(word("no-page"));
    await screen({ rest, signal, show });
  } catch (error) {
    const fault = h("p", { class: "fault", role: "alert" }, error instanceof Error ? error.message : String(error));
    const back = h("a", { class: "button main", href: "#/play", id: "to-game" }, word("to-game"));
    show(word("cannot-open"), h("div", { class: "page" }, h("section", { class: "card" }, h("h2", {}, word("cannot-open")), fault, back)));
  }
}

try {
  Object.assign(known, await call("words", {}, undefined, preferred()));
  document.documentElement.lang = known.language;
  nav.after(languageSwitch());
  const { opening } = document.documentElement.dataset;
  if (opening && !location.hash) history.replaceState(null, "", opening);
  addEventListener("hashchange", route);
  listenForPuzzles();
  await route();
} catch (error) {
  report(error);
}
