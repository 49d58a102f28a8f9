// Shows the four counts and the four scores of a figure that moves. C computed them all.
/* global all, one */
/* exported bringToLife, showScores */
"use strict";

/**
 * Uncovers the controls of each such figure, once however often its script is included.
 * @param {string} kind
 * @param {(figure: HTMLElement, controls: HTMLElement) => void} wire
 */
function bringToLife(kind, wire) {
  for (const figure of all(`figure.${kind}:not(.live)`, HTMLElement)) {
    const controls = one(".controls", HTMLElement, figure);
    wire(figure, controls);
    figure.classList.add("live");
    controls.hidden = false;
  }
}

/**
 * @param {HTMLElement} figure
 * @param {Results} results
 */
function showScores(figure, results) {
  for (const cell of all("[data-count], [data-score]", HTMLElement, figure)) {
    const name = /** @type {keyof Results} */ (cell.dataset.count || cell.dataset.score);
    cell.textContent = String(results[name]);
    cell.style.setProperty("--score", cell.textContent);
  }
}
