// The page's own words, in its language.
import { en } from "./words/en.js";
import { th } from "./words/th.js";

/** @type {import("./types").Language} */
export const language = document.documentElement.lang === "th" ? "th" : "en";

/**
 * @param {keyof typeof en} key
 * @param {Record<string, string | number>} [values] for each {name} in the text
 */
export function say(key, values = {}) {
  return { en, th }[language][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} time in milliseconds since 1970 */
export function sayTime(time) {
  const locale = language === "th" ? "th-TH" : "en-GB";
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
