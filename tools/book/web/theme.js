// Light or dark: the system's choice until the reader makes one. Runs before the first paint.
"use strict";
{
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches);

  /** @param {(storage: Storage) => void} use */
  const withStorage = (use) => {
    try {
      use(localStorage);
    } catch (refusal) {
      // Where storage is forbidden, the choice lasts for this page only.
    }
  };

  root.classList.add("has-scripts");
  withStorage((storage) => {
    root.dataset.theme = storage.getItem("workbook-theme") || "";
  });

  addEventListener("DOMContentLoaded", () => {
    const button = document.querySelector("button.theme");
    if (!button) return;
    button.setAttribute("aria-pressed", String(isDark()));
    button.addEventListener("click", () => {
      const theme = isDark() ? "light" : "dark";
      root.dataset.theme = theme;
      button.setAttribute("aria-pressed", String(isDark()));
      withStorage((storage) => storage.setItem("workbook-theme", theme));
    });
  });
}
