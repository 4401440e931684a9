// Which language the page speaks, and the switch for it.

import { choice, h } from "./dom.js";
import { known, word } from "./library.js";
import * as store from "./store.js";

/** A link's language comes first, then the switch's, the server's and the browser's. */
export function preferred() {
  const asked = [new URLSearchParams(location.search).get("lang"), store.read("language"), document.documentElement.dataset.language];
  return [...asked, ...navigator.languages].filter((it) => it && /^[\w-]+$/.test(it)).join();
}

export function languageSwitch() {
  const select = choice("language", known.languages, known.language);
  select.ariaLabel = word("language");
  select.onchange = () => {
    store.write("language", select.value);
    // The address carries it too, for a browser that stores nothing.
    location.search = `?lang=${select.value}`;
  };
  return h("div", { class: "language" }, h("span", { "aria-hidden": "true" }, known.language), select);
}
