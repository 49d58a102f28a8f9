// The search dialog. The index is loaded when it first opens.
/* global all, one, fold, makeSearch, SEARCH_INDEX */
"use strict";
{
  const MOST_RESULTS = 30;
  const EXCERPT = { before: 35, after: 110 };

  const dialog = one("dialog.search", HTMLDialogElement);
  const input = one("input", HTMLInputElement, dialog);
  const definition = one(".definition", HTMLElement, dialog);
  const status = one("[role=status]", HTMLElement, dialog);
  const results = one("ol", HTMLElement, dialog);

  /** @type {Promise<(query: string) => Answer> | undefined} */
  let loading;
  const loadSearch = () => {
    loading =
      loading ||
      new Promise((resolve) => {
        const script = document.createElement("script");
        script.src = "search-index.js";
        script.onload = () => resolve(makeSearch(SEARCH_INDEX));
        document.head.append(script);
      });
    return loading;
  };

  /**
   * @param {string} tag
   * @param {...(string | Node)} children
   */
  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };

  /**
   * The text around the first of the matches that occurs in it.
   * @param {string} text
   * @param {string[]} matches
   */
  const excerptOf = (text, matches) => {
    const folded = fold(text);
    const match = matches.find((each) => folded.includes(each)) || "";
    // Folding changes lengths, so the place is found again letter by letter, marks attached.
    const letters = text.match(/เเ|[^][\p{M}ำ]*/gu) || [];
    const from = folded.indexOf(match);
    let start = 0;
    let end = 0;
    for (let seen = 0; end < letters.length && seen < from + match.length; end++) {
      if (seen <= from) start = end;
      seen += fold(letters[end]).length;
    }
    const first = Math.max(0, start - EXCERPT.before);
    const last = end + EXCERPT.after;
    return element(
      "span",
      (first > 0 ? "…" : "") + letters.slice(first, start).join(""),
      element("mark", letters.slice(start, end).join("")),
      letters.slice(end, last).join("") + (last < letters.length ? "…" : "")
    );
  };

  /**
   * @param {Section} section
   * @param {string[]} matches
   */
  const resultFor = (section, matches) => {
    const link = element(
      "a",
      element("b", section.title),
      element("small", section.chapter === section.title ? "" : section.chapter),
      excerptOf(section.text, matches)
    );
    link.setAttribute("href", section.address);
    link.addEventListener("click", () => dialog.close());
    return element("li", link);
  };

  const showAnswer = async () => {
    const search = await loadSearch();
    const { sections, matched, term } = search(input.value);
    const { found, nothing = "" } = dialog.dataset;
    const summary = sections.length > 0 ? `${found} ${sections.length}` : nothing;
    status.textContent = input.value.trim() ? summary : "";
    definition.hidden = !term;
    if (term) definition.replaceChildren(element("b", term.names.join(" · ")), term.meaning);
    results.replaceChildren(
      ...sections.slice(0, MOST_RESULTS).map((section) => resultFor(section, matched))
    );
  };

  /** @param {KeyboardEvent} event */
  const steer = async (event) => {
    const stops = [input, ...all("a", HTMLElement, results)];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const step = event.key === "ArrowDown" ? 1 : stops.length - 1;
      stops[(Math.max(at, 0) + step) % stops.length].focus();
    } else if (event.key === "Escape") {
      // The field would take the first Escape for clearing itself.
      event.preventDefault();
      input.blur();
      dialog.close();
    } else if (event.key === "Enter" && event.target === input) {
      event.preventDefault();
      await showAnswer();
      all("li:first-child a", HTMLElement, results).forEach((first) => first.click());
    }
  };

  one(".open-search", HTMLElement).addEventListener("click", () => {
    dialog.showModal();
    input.select();
    loadSearch();
  });
  one("button", HTMLElement, dialog).addEventListener("click", () => dialog.close());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("keydown", steer);
  input.addEventListener("input", showAnswer);
}
