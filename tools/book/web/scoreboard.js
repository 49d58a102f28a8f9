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
 * @param {Record<string, number>} values
 */
function showScores(figure, values) {
  for (const cell of all("[data-count]", HTMLElement, figure)) {
    cell.textContent = String(values[cell.dataset.count || ""]);
  }
  for (const cell of all("[data-score]", HTMLElement, figure)) {
    const score = values[cell.dataset.score || ""];
    cell.textContent = score.toFixed(3);
    cell.style.setProperty("--score", String(score));
  }
}
