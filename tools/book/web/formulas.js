// Typesets the formulas with KaTeX.
/* global all, katex */
"use strict";

for (const formula of all(".math", HTMLElement)) {
  katex.render(formula.textContent || "", formula, {
    displayMode: formula instanceof HTMLDivElement,
    throwOnError: false,
  });
  formula.classList.add("typeset");
}
