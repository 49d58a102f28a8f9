// A figure that the learner's code had a hand in. As an image it can run and fetch nothing.
import { element } from "../dom.js";
import { say } from "../words.js";

const DARK_RULES = "@media(prefers-color-scheme:dark)";

/**
 * @param {string} name
 * @param {string} svg
 */
export function figureImage(name, svg) {
  const title = /<title>([^<]*)<\/title>/.exec(svg)?.[1] ?? name;
  // An image would follow the system's theme and not the page's, so there is one for each.
  const images = Object.entries({ light: "@media not all", dark: "@media all" }).map(
    ([theme, query]) => {
      // Not a blob, which would share the page's storage if it were opened in a tab.
      const src = `data:image/svg+xml,${encodeURIComponent(svg.replace(DARK_RULES, query))}`;
      return element("img", { class: theme, src, alt: say("figure", { title }) });
    },
  );
  return element("div", { class: "drawn", "data-drawn": name }, ...images);
}
