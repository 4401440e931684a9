// @ts-check

/** @type {(selector: string) => HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const template = /** @type {HTMLTemplateElement} */ (find("template"));
const shapes = [...template.content.querySelectorAll("svg > *")];
const frames = [...document.querySelectorAll("section")];
let current = frames[0];

/** The frames that are not folded away. @returns {HTMLElement[]} */
const reachable = () => frames.filter((frame) => !frame.closest("details:not([open])"));

/** @param {HTMLElement | undefined} frame */
function show(frame) {
  if (!frame) return;
  current.removeAttribute("aria-current");
  current = frame;
  frame.setAttribute("aria-current", "step");
  frame.closest("details")?.setAttribute("open", "");
  const indices = (frame.dataset.shapes ?? "").split(" ");
  find("#board").replaceChildren(...indices.map((index) => shapes[+index].cloneNode(true)));

  const all = reachable();
  find("#place").textContent = `${all.indexOf(frame) + 1} / ${all.length}`;
  for (const id of ["#first", "#back"]) find(id).ariaDisabled = String(frame === all[0]);
  for (const id of ["#next", "#last"]) find(id).ariaDisabled = String(frame === all.at(-1));
  frame.scrollIntoView({ block: "start" });
}

/** Shows a frame, and puts its step in the address. @param {HTMLElement | undefined} frame */
function go(frame) {
  show(frame);
  history.replaceState(null, "", `#${current.id}`);
}

/** @param {number} offset */
function move(offset) {
  const all = reachable();
  go(all[all.indexOf(current) + offset]);
}

/** Opens or closes the long argument or the run of singles that belongs to this frame. */
function toggleFold() {
  const folds = [current.querySelector("details"), current.closest("details"), current.nextElementSibling];
  folds.find((fold) => fold instanceof HTMLDetailsElement)?.toggleAttribute("open");
}

function showAddressed() {
  show(frames.find((frame) => frame.id && `#${frame.id}` === location.hash) ?? frames[0]);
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
  PageUp: actions.back,
  ArrowRight: actions.next,
  PageDown: actions.next,
  " ": actions.next,
  End: actions.last,
  Enter: toggleFold,
};

for (const [id, action] of Object.entries(actions)) find(`#${id}`).onclick = action;
for (const frame of frames) frame.onclick = () => frame === current || go(frame);
for (const run of document.querySelectorAll("details.run")) {
  const summary = /** @type {HTMLElement} */ (run.previousElementSibling);
  run.addEventListener("toggle", () => {
    show(run.contains(current) && !run.hasAttribute("open") ? summary : current);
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

document.body.classList.add("live");
showAddressed();
