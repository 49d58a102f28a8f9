// Makes elements. A string always becomes text, never markup.

/** @typedef {Node | string | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * @param {string} className
 * @param {string} label
 * @param {() => unknown} act
 */
export function button(className, label, act) {
  const made = element("button", { type: "button", class: className }, label);
  made.addEventListener("click", act);
  return made;
}

/**
 * @param {string} text with `code` between backticks
 * @returns {(Node | string)[]}
 */
export function prose(text) {
  return text
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

/**
 * A listing, coloured by the book's own copy of Prism.
 * @param {string} text
 * @param {"c" | "text"} [language]
 */
export function listing(text, language = "c") {
  const code = element("code", { class: `language-${language}` }, text.replace(/\n$/, ""));
  const pre = element("pre", { tabindex: "0" }, code);
  Reflect.get(window, "Prism")?.highlightElement(code);
  return pre;
}

/**
 * @param {string} summary
 * @param {Child[]} children
 */
export function folded(summary, ...children) {
  return element("details", {}, element("summary", {}, summary), ...children);
}

/**
 * Keeps the book's shortcuts, which turn the page and open the search, away from a working area.
 * @param {HTMLElement} area
 */
export function keepKeys(area) {
  area.addEventListener("keydown", (event) => event.stopPropagation());
}
