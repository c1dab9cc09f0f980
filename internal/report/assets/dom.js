// Elements are built here and nowhere else. Text only ever becomes a text node,
// so nothing from a PGN or a rule file can pass for markup.

const SVG_TAGS = new Set(["svg", "path", "line", "polygon", "g"]);

// h("button.primary", {onclick}, "Text") makes an element.
function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

// fill replaces an element's children, leaving out those that are absent.
function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

function button(text, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, text);
}

// choice is a row of buttons of which one is pressed.
function choice(label, options, current, choose) {
  const group = h("div.choice", { role: "group", "aria-label": label });
  return fill(group, options.map(([value, text]) => button(text, ({ target }) => {
    for (const other of group.children) other.setAttribute("aria-pressed", String(other === target));
    choose(value);
  }, { "aria-pressed": String(value === current) })));
}

const ICONS = {
  first: "M6 5v14M19 5l-9 7 9 7z",
  back: "M16 5l-9 7 9 7z",
  forward: "M8 5l9 7-9 7z",
  last: "M18 5v14M5 5l9 7-9 7z",
  flip: "M8 20V5M8 4l-3 4h6zM16 4v15M16 20l-3-4h6z",
};

function iconButton(icon, label, onclick) {
  return button(h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[icon] })),
    onclick, { "aria-label": label, title: label });
}
