// Shortcuts: the left and right arrows turn the page, and / opens the search.
/* global all */
"use strict";
{
  /** @type {Record<string, string>} */
  const TARGETS = { ArrowLeft: "a[rel=prev]", ArrowRight: "a[rel=next]", "/": ".open-search" };

  addEventListener("keydown", (event) => {
    // On a Thai keyboard that key types ฝ.
    const key = event.key === "ฝ" ? "/" : event.key;
    const hasOwnKeys = "input, dialog, figure, pre, .table, .math";
    const isTaken = event.target instanceof Element && event.target.closest(hasOwnKeys);
    const isModified =
      event.ctrlKey || event.altKey || event.metaKey || (event.shiftKey && key !== "/");
    if (!TARGETS[key] || isTaken || isModified) return;
    event.preventDefault();
    all(TARGETS[key], HTMLElement).forEach((target) => target.click());
  });
}
