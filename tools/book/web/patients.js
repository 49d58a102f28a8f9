// The ten patients, whose test results the reader flips.
/* global all, one, bringToLife, showScores, INTERACTIVE */
"use strict";

bringToLife("patients", (figure, controls) => {
  const { truth, devices, by_counts: byCounts, outcome } = INTERACTIVE.patients;
  const words = controls.dataset;
  const shownDevice = Number((figure.dataset.figure || "").replace("device_", "")) - 1;
  let predicted = [...devices[shownDevice]];

  const show = () => {
    const outcomes = truth.map((label, i) => outcome[label][predicted[i]].toUpperCase());
    all(".person", HTMLElement, figure).forEach((person, i) => {
      const condition = (truth[i] ? words.ill : words.healthy) || "";
      const result = predicted[i] ? words.positive : words.negative;
      person.className = `person ${truth[i] === predicted[i] ? "right" : "wrong"}`;
      person.classList.toggle("ill", truth[i] === 1);
      person.setAttribute("aria-pressed", String(predicted[i] === 1));
      person.setAttribute(
        "aria-label",
        `${words.patient} ${i + 1}: ${condition}, ${result}, ${outcomes[i]}`
      );
      one(".truth", HTMLElement, person).textContent = condition;
      one(".result", HTMLElement, person).textContent = predicted[i] ? "+" : "−";
      one(".outcome", HTMLElement, person).textContent = outcomes[i];
    });
    all(".devices button", HTMLElement, figure).forEach((button, i) => {
      button.setAttribute("aria-pressed", String(devices[i].join() === predicted.join()));
    });
    const key = ["TP", "FP"].map((name) => outcomes.filter((each) => each === name).length);
    showScores(figure, byCounts[key.join()]);
  };

  const template = one("template", HTMLTemplateElement, controls).content;
  truth.forEach((_, i) => {
    const person = document.importNode(one("button", HTMLElement, template), true);
    one(".number", HTMLElement, person).textContent = String(i + 1);
    person.addEventListener("click", () => {
      predicted[i] = 1 - predicted[i];
      show();
    });
    one(".people", HTMLElement, figure).append(person);
  });

  devices.forEach((results, i) => {
    const button = document.createElement("button");
    button.textContent = String(i + 1);
    button.addEventListener("click", () => {
      predicted = [...results];
      show();
    });
    one(".devices", HTMLElement, figure).append(button);
  });
  show();
});
