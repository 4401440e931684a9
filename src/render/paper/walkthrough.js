// @ts-check

/** @type {(selector: string) => HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const template = /** @type {HTMLTemplateElement} */ (find("template"));
const shapes = [...template.content.querySelectorAll("svg > *")];
const frames = [...document.querySelectorAll("section")];
const ask = /** @type {HTMLInputElement} */ (find("#ask"));
const main = find("main");
let current = frames[0];

/** The frames that are not folded away. @returns {HTMLElement[]} */
const reachable = () => frames.filter((frame) => !frame.closest("details:not([open])"));

/** The drawing that a frame or a question lists. @param {HTMLElement} part */
const drawing = (part) => (part.dataset.shapes ?? "").split(" ").map((index) => shapes[+index].cloneNode(true));

/** @param {HTMLElement | undefined} frame @param {boolean} asks Whether to hold back its answer. */
function show(frame, asks = false) {
  if (!frame) return;
  current.removeAttribute("aria-current");
  current.classList.remove("asking");
  current = frame;
  frame.setAttribute("aria-current", "step");
  frame.closest("details")?.setAttribute("open", "");
  const question = /** @type {HTMLElement | null} */ (asks ? frame.querySelector(".question") : null);
  frame.classList.toggle("asking", question !== null);
  find("#board").replaceChildren(...drawing(question ?? frame));
  const place = frames.indexOf(frame);
  frames.forEach((other, index) => other.classList.toggle("later", index > place));

  const all = reachable();
  find("#place").textContent = `${all.indexOf(frame) + 1} / ${all.length}`;
  for (const id of ["#first", "#back"]) find(id).ariaDisabled = String(frame === all[0]);
  for (const id of ["#next", "#last"]) find(id).ariaDisabled = String(frame === all.at(-1) && !question);
  frame.scrollIntoView({ block: "start" });
}

/** Shows a frame, and puts it in the address. @param {HTMLElement | undefined} frame */
function go(frame, asks = false) {
  show(frame, asks);
  history.replaceState(null, "", `#${current.id}`);
}

/** Going on, a question comes before its answer. @param {number} offset */
function move(offset) {
  const all = reachable();
  if (offset > 0 && current.classList.contains("asking")) show(current);
  else go(all[all.indexOf(current) + offset], offset > 0 && ask.checked);
}

/** @param {number} share A part of the words' height. */
const scroll = (share) => main.scrollBy(0, share * main.clientHeight);

/** A clicker has only two keys, so they read to the end of a long step first. @param {1 | -1} way */
function page(way) {
  const [view, words] = [main.getBoundingClientRect(), current.getBoundingClientRect()];
  const hidden = way > 0 ? words.bottom - view.bottom : view.top - words.top;
  if (hidden > 1) scroll(0.8 * way);
  else move(way);
}

/** Opens or closes the long argument or the run of singles that belongs to this frame. */
function toggleFold() {
  const folds = [current.querySelector("details"), current.closest("details"), current.nextElementSibling];
  folds.find((fold) => fold instanceof HTMLDetailsElement)?.toggleAttribute("open");
}

function showAddressed() {
  show(frames.find((frame) => `#${frame.id}` === location.hash) ?? frames[0]);
}

/** @type {Record<string, () => void>} */
const actions = {
  first: () => go(frames[0]),
  back: () => move(-1),
  next: () => move(1),
  last: () => go(reachable().at(-1)),
};

/** Presenters' clickers send Page Up and Page Down. @type {Record<string, () => void>} */
const keys = {
  Home: actions.first,
  ArrowLeft: actions.back,
  PageUp: () => page(-1),
  ArrowUp: () => scroll(-0.25),
  ArrowDown: () => scroll(0.25),
  ArrowRight: actions.next,
  PageDown: () => page(1),
  " ": () => page(1),
  End: actions.last,
  Enter: () => (current.classList.contains("asking") ? show(current) : toggleFold()),
  a: () => ask.click(),
};

for (const [id, action] of Object.entries(actions)) find(`#${id}`).onclick = action;
for (const frame of frames) frame.onclick = () => frame === current || go(frame);
for (const run of document.querySelectorAll("details.run")) {
  const summary = /** @type {HTMLElement} */ (run.previousElementSibling);
  run.addEventListener("toggle", () => {
    const isHidden = run.contains(current) && !run.hasAttribute("open");
    show(isHidden ? summary : current, !isHidden && current.classList.contains("asking"));
  });
}

// A click leaves no focus on a control, so that Enter and Space keep their meanings here.
addEventListener("click", (event) => {
  if (event.detail > 0 && document.activeElement instanceof HTMLElement) document.activeElement.blur();
});
addEventListener("keydown", (event) => {
  const pressesControl = event.target !== document.body && ["Enter", " "].includes(event.key);
  if (pressesControl || event.altKey || event.ctrlKey || event.metaKey || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key]();
});
addEventListener("hashchange", showAddressed);

// Paper has no keys, so each frame gets a board of its own, and each argument is opened.
addEventListener("beforeprint", () => {
  for (const frame of frames.filter((frame) => !frame.closest(".run") && !frame.querySelector("svg"))) {
    const board = /** @type {Element} */ (find("#board").cloneNode());
    board.removeAttribute("id");
    board.append(...drawing(frame));
    frame.prepend(board);
    frame.querySelector("details")?.setAttribute("open", "");
  }
});

document.body.classList.add("live");
showAddressed();
