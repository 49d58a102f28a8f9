// The dividing line, which the reader moves by the slider or by dragging the line itself.
/* global one, bringToLife, showScores, INTERACTIVE */
"use strict";

bringToLife("bias", (figure) => {
  const { start, steps } = INTERACTIVE.bias;
  const slider = one("input", HTMLInputElement, figure);
  const drawing = one(".drawing", HTMLElement, figure).shadowRoot || figure;
  const line = one("#boundary-line", SVGLineElement, drawing);

  // A finger needs more to catch than a thin dashed line.
  const handle = document.createElementNS("http://www.w3.org/2000/svg", "line");
  handle.id = "boundary-handle";
  line.after(handle);

  /** @param {number} index */
  const show = (index) => {
    const { shift, bias, line: ends } = steps[index];
    ["x1", "y1", "x2", "y2"].forEach((name, i) => {
      line.setAttribute(name, String(ends[i]));
      handle.setAttribute(name, String(ends[i]));
    });
    const text = `${bias.toFixed(2)} (${shift < 0 ? "" : "+"}${shift.toFixed(1)})`;
    slider.value = String(index);
    slider.setAttribute("aria-valuetext", text);
    one("output", HTMLElement, figure).textContent = text.replace(/-/g, "−");
    showScores(figure, steps[index]);
  };

  /**
   * The step whose line passes nearest to the pointer.
   * @param {PointerEvent} event
   */
  const stepUnder = ({ clientX, clientY }) => {
    const toScreen = /** @type {DOMMatrix} */ (line.getScreenCTM());
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
    const distances = steps.map(({ line: [x1, y1, x2, y2] }) => {
      const length = Math.hypot(x2 - x1, y2 - y1);
      return length ? Math.abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / length : Infinity;
    });
    return distances.indexOf(Math.min(...distances));
  };

  slider.max = String(steps.length - 1);
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  one(".reset", HTMLElement, figure).addEventListener("click", () => show(start));
  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    slider.focus({ preventScroll: true });
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    if (handle.hasPointerCapture(event.pointerId)) show(stepUnder(event));
  });
  // Browsers ignore touch-action inside an SVG, and would scroll the page instead.
  handle.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  show(start);
});
