// Highlights the listings with Prism, and gives each a copy button.
/* global all, one, Prism */
"use strict";
{
  const { copy = "", copied = "" } = document.documentElement.dataset;
  const CONFIRMATION_MS = 1500;

  Prism.languages.console = { command: { pattern: /^\$ .*/m, inside: { prompt: /^\$ / } } };
  Prism.languages.sh = { comment: { pattern: /(^|\s)#.*/m, lookbehind: true } };

  /**
   * Of a terminal session, only the commands are worth pasting.
   * @param {HTMLElement} code
   */
  const textToCopy = (code) => {
    const commands = all(".command", HTMLElement, code).map((line) => line.innerText.slice(2));
    return commands.join("\n") || (code.textContent || "").trimEnd();
  };

  for (const listing of all(".code", HTMLElement)) {
    const code = one("code", HTMLElement, listing);
    Prism.highlightElement(code);

    const button = document.createElement("button");
    button.className = "copy";
    button.textContent = copy;
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(textToCopy(code));
      } catch (refusal) {
        // A page served over plain HTTP has no navigator.clipboard.
        const text = all(".command", HTMLElement, code)[0] || code;
        const selection = /** @type {Selection} */ (getSelection());
        selection.setBaseAndExtent(text, text === code ? 0 : 1, text, text.childNodes.length);
        if (!document.execCommand("copy")) return;
      }
      button.textContent = copied;
      setTimeout(() => (button.textContent = copy), CONFIRMATION_MS);
    });
    listing.append(button);
  }
}
