// Making elements. Text always goes in as text.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * An attribute whose name starts with `on` is a listener, and one that is false or null is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} attributes
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @param {string} text @param {() => unknown} press @param {Parameters<typeof h>[1]} attributes */
export const button = (text, press, attributes = {}) =>
  h("button", { type: "button", onclick: () => press(), ...attributes }, text);

/** @param {string[]} texts */
export const paragraphs = (texts) => texts.filter(Boolean).map((text) => h("p", {}, text));

/** @param {string} text @param {HTMLElement} control */
export const field = (text, control) => h("label", { class: "field" }, h("span", {}, text), control);

/** @param {string} name @param {[value: string, text: string][]} options @param {string} [chosen] */
export const choice = (name, options, chosen) =>
  h("select", { name }, ...options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)));

/** @param {(event: SubmitEvent) => unknown} submit @param {...Child} children */
export function form(submit, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event);
  };
  return h("form", { class: "card", onsubmit }, ...children);
}

/** A picture for markup that the library has drawn, and in which it has escaped all text. @param {string} viewBox */
export function picture(viewBox) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

/** Whether a key is for the page, and not for a field or the browser. @param {KeyboardEvent} event */
export const isForPage = (event) =>
  !event.defaultPrevented && !event.altKey && !(event.target instanceof Element && event.target.closest("input, textarea, select"));
