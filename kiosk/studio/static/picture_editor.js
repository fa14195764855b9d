// Dragging on a picture: its hotspots, and its crop. Both only fill in fields that a keyboard can reach too.

import { all, on, one } from "./common.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const EDGES = ["left", "top", "right", "bottom"];
const within = (value, least = 0, most = 100) => Math.round(Math.min(Math.max(value, least), most) * 10) / 10;
const axesOf = (marker) => all("[data-axis]", document.getElementById(marker.dataset.spot));
const edges = () => EDGES.map((edge) => one(`#cropping input[type=number][name=${edge}]`));

function fill(inputs, values) {
  inputs.forEach((input, at) => {
    input.value = within(values[at]);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

function show() {
  for (const marker of all(".picture-area .marker")) {
    [marker.style.left, marker.style.top] = axesOf(marker).map((input) => `${input.value}%`);
  }
  if (!one(".crop-box")) return;
  const [left, top, right, bottom] = edges().map((input) => input.value);
  one(".crop-box").style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
}

function pointOn(area, event) {
  const box = area.getBoundingClientRect();
  return [(event.clientX - box.left) / box.width * 100, (event.clientY - box.top) / box.height * 100];
}

// Inside a crop, a drag moves it. Anywhere else, or while there is none, it draws a new one.
function cropping([x0, y0], isInside) {
  const [left, top, right, bottom] = edges().map((input) => Number(input.value));
  if (!isInside || (right - left === 100 && bottom - top === 100)) {
    return ([x, y]) => fill(edges(), [Math.min(x0, x), Math.min(y0, y), Math.max(x0, x), Math.max(y0, y)]);
  }
  return ([x, y]) => {
    const dx = within(x - x0, -left, 100 - right), dy = within(y - y0, -top, 100 - bottom);
    fill(edges(), [left + dx, top + dy, right + dx, bottom + dy]);
  };
}

on("pointerdown", (down) => {
  const { target } = down, area = target.closest(".picture-area");
  if (!area || !(target.matches(".marker") || area.id === "uncropped")) return;
  const drag = target.matches(".marker")
    ? (point) => fill(axesOf(target), point)
    : cropping(pointOn(area, down), target.matches(".crop-box"));
  target.setPointerCapture(down.pointerId);
  target.onpointermove = (event) => drag(pointOn(area, event));
  target.onlostpointercapture = () => (target.onpointermove = null);
});

on("keydown", (event) => {
  if (!event.target.matches(".picture-area .marker") || !ARROWS[event.key]) return;
  event.preventDefault();
  const axes = axesOf(event.target);
  fill(axes, axes.map((input, at) => Number(input.value) + ARROWS[event.key][at] * (event.shiftKey ? 5 : 1)));
});

on("focusin", ({ target }) => {
  if (target.matches(".picture-area .marker")) document.getElementById(target.dataset.spot).open = true;
});
on("input", show);
on("drawn", show);
