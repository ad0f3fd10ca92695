// Helpers that build all of the page's elements. A string becomes a text node, never markup.

const byId = (id) => document.getElementById(id);
const number = (value) => value.toLocaleString("en");
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

function populate(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

const html = (tag, attributes = {}, ...children) =>
  populate(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const link = (text, click) => html("button", { type: "button", class: "link", click }, text);
const chip = (tone, text) => html("span", { class: `chip ${tone}` }, text);
const withCode = (text) =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html("code", {}, part) : part));

function replace(element, ...children) {
  element.replaceChildren();
  populate(element, {}, children);
}

// Draw the path to a node that has a `parent` and a `label`, with a link to each ancestor.
function drawBreadcrumbs(element, node, goTo) {
  const steps = [];
  for (let ancestor = node.parent; ancestor; ancestor = ancestor.parent) {
    steps.unshift([link(ancestor.label, () => goTo(ancestor)), html("i", { "aria-hidden": true }, "›")]);
  }
  replace(element, steps, html("span", { "aria-current": "location" }, node.label));
}

// Show the first few items in `list`, and a button in `footer` for more.
function drawPaged(list, footer, items, draw, initialCount, onMore) {
  const show = (from, size) => {
    const added = items.slice(from, from + size).map(draw);
    const shownCount = from + added.length;
    const left = items.length - shownCount;
    list.append(...added);
    const more = () => show(shownCount, 100);
    replace(footer, left > 0 && link(`Show more (${number(left)} left)`, more));
    if (!from) return;
    added[0].querySelector("summary, button, a")?.focus();
    onMore?.(shownCount);
  };
  list.replaceChildren();
  show(0, initialCount);
}

function onResize(element, draw) {
  let width = element.clientWidth;
  addEventListener("resize", () => {
    if (width !== element.clientWidth) draw();
    width = element.clientWidth;
  });
}
