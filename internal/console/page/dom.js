// DOM construction and number formatting for the review page and the report.
// Strings are always inserted as text nodes, so a message is never parsed as HTML.
"use strict";

// createElement builds an element from a selector such as "p.muted". If the first of children is a plain object,
// its entries are assigned as properties of the element.
function createElement(selector, ...children) {
  const [tagName, ...classNames] = selector.split(".");
  const element = document.createElement(tagName);
  element.classList.add(...classNames);
  if (children[0]?.constructor === Object) {
    const properties = children.shift();
    Object.assign(element, properties);
  }
  return setChildren(element, ...children);
}

// setChildren replaces the children of element, and returns element. It flattens arrays and omits falsy values.
function setChildren(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

function createSvgElement(tagName, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tagName);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return setChildren(element, ...children);
}

const formatNumber = (value) => value.toLocaleString("en");
const formatCount = (count, noun) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
const formatScore = (score) => score.toFixed(3);
const formatPercent = (fraction) => `${(100 * fraction).toFixed(1)}%`;

const createCard = (title, ...children) => createElement("div.card", createElement("h2", title), children);
const createCaption = (...children) => createElement("p.muted", children);

// createUserText wraps text in a bdi element, so that right-to-left text does not reorder the surrounding content.
const createUserText = (text) => createElement("bdi.text", text);

// createBar returns a horizontal bar that is filled to fraction of its width, in the color of className.
function createBar(fraction, className) {
  const filledPart = createElement(`span.${className}`);
  filledPart.style.width = `${100 * Math.max(0, fraction)}%`;
  return createElement("span.bar", filledPart);
}

// createCommand returns a block that shows a shell command or a setting, with a button that copies it.
function createCommand(text) {
  const code = createElement("code", text);
  async function copyText() {
    getSelection().selectAllChildren(code);
    // The clipboard is available only to secure contexts. Elsewhere the user copies the selection.
    await navigator.clipboard?.writeText(text);
  }
  return createElement("div.command", code, createElement("button", { type: "button", onclick: copyText }, "Copy"));
}

// createToggleGroup returns one button for each entry of titlesByKey, and calls onSelect with the key of a clicked button.
function createToggleGroup(titlesByKey, selectedKey, onSelect) {
  const buttons = Object.entries(titlesByKey).map(([key, title]) =>
    createElement("button", { value: key, ariaPressed: key === selectedKey, onclick: () => onSelect(key) }, title));
  return createElement("div.row.toggles", buttons);
}
