// Finds elements that the page's own markup promises.
/* exported one, all */
"use strict";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T[]}
 */
function all(selector, type, within = document) {
  const found = Array.from(within.querySelectorAll(selector));
  return /** @type {T[]} */ (found.filter((element) => element instanceof type));
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
function one(selector, type, within = document) {
  const [found] = all(selector, type, within);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}
