// Brings elements in line with their description. Those that are still described are kept, and
// with them the focus, the scrolling and a piece's slide.

import { changed } from "./changes";
import { type Child, isShape, type Props, type Shape } from "./jsx-runtime";

type Drawn = HTMLElement | SVGElement;

interface Memory {
  props: Props<Element>;
  children: Map<string, Drawn | Text>;
}

const memories = new WeakMap<Drawn, Memory>();
const NO_ATTRIBUTES = new Set(["children", "style", "value", "checked", "effect", "watch"]);

/** Names each child by its key or else its place, so that one that is left out moves no other. */
function* named(child: Child, place: string): Generator<[string, Shape | string]> {
  if (isShape(child)) {
    yield [`${child.tag} ${place}`, child];
  } else if (typeof child === "object" && child !== null) {
    for (const [i, each] of child.entries()) yield* named(each, `${place}.${(isShape(each) ? each.key : undefined) ?? i}`);
  } else if (child || child === 0) {
    yield [place, String(child)];
  }
}

function create(parent: Drawn, tag: string): Drawn {
  const isSVG = tag === "svg" || parent instanceof SVGElement;
  return isSVG ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

function memoryOf(element: Drawn): Memory {
  const memory = memories.get(element) ?? { props: {}, children: new Map() };
  memories.set(element, memory);
  return memory;
}

function dispatch(this: Drawn, event: Event): void {
  const handler: unknown = Reflect.get(memoryOf(this).props, `on${event.type}`);
  if (typeof handler !== "function") return;
  handler(event);
  changed();
}

function setAttribute(element: Drawn, name: string, value: unknown): void {
  if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
  else if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
}

function update(element: Drawn, props: Props<Element>, effects: (() => void)[]): void {
  const memory = memoryOf(element);
  const old = memory.props;
  memory.props = props;
  for (const name of Object.keys({ ...old, ...props })) {
    const value: unknown = Reflect.get(props, name);
    if (!NO_ATTRIBUTES.has(name) && value !== Reflect.get(old, name)) setAttribute(element, name, value);
  }
  for (const name of Object.keys({ ...old.style, ...props.style })) {
    if (props.style?.[name] !== old.style?.[name]) element.style.setProperty(name, String(props.style?.[name] ?? ""));
  }
  patch(element, props.children, effects);
  if (props.value !== undefined && "value" in element && String(element.value) !== String(props.value))
    element.value = props.value;
  if (props.checked !== undefined && "checked" in element) element.checked = props.checked;
  if (props.effect && (!old.effect || props.watch !== old.watch)) effects.push(() => props.effect?.(element));
}

/** Gives a parent the children described, and adds to the effects that are due. */
export function patch(parent: Drawn, children: Child, effects: (() => void)[]): void {
  const memory = memoryOf(parent);
  const old = memory.children;
  const wanted = new Map(named([children], ""));
  memory.children = new Map();
  for (const [name, node] of old) if (!wanted.has(name)) node.remove();
  let next = parent.firstChild;
  for (const [name, child] of wanted) {
    const node = old.get(name) ?? (typeof child === "string" ? new Text() : create(parent, child.tag));
    memory.children.set(name, node);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (node instanceof Text) {
      if (node.data !== child) node.data = String(child);
    } else if (typeof child !== "string") {
      update(node, child.props, effects);
    }
  }
}
