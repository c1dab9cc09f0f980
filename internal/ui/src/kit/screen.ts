// Draws a page whenever its state has changed, and sees that the focus is never lost.

import { type ComponentChildren, options, type RefObject, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { changed, onChange } from "./changes";

const effects: (() => void)[] = [];

/** Runs once the page has next been drawn. */
export function afterDrawing(effect: () => void): void {
  effects.push(effect);
  changed();
}

/** Gives a ref whose element is handed to an effect once it is on the page, and again whenever `watched` has changed. */
export function useElement<E extends Element>(effect: (element: E) => void, ...watched: unknown[]): RefObject<E | null> {
  const ref = useRef<E>(null);
  useLayoutEffect(() => {
    if (ref.current) effect(ref.current);
  }, watched);
  return ref;
}

/** Starts a new view from its top, as a followed link would. */
export function startAtTop(): void {
  afterDrawing(() => {
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  });
}

function lineage(element: Element | null): HTMLElement[] {
  return element instanceof HTMLElement && element !== document.body ? [element, ...lineage(element.parentElement)] : [];
}

/** Hands the focus to the nearest part of the page that is still there. That is never a button, which a second Enter would press. */
function rescueFocus(had: HTMLElement[]): void {
  const nearest = had.find((element) => element.checkVisibility());
  if (!nearest || document.activeElement !== document.body) return;
  if (nearest.tabIndex < 0) nearest.tabIndex = -1;
  nearest.focus({ preventScroll: true });
}

/** Drops the second half of a double click if the first has put something else under the pointer. */
function guardDoubleClicks(page: HTMLElement, signal: AbortSignal): void {
  let first: { readonly control: Element; readonly label: string } | undefined;
  const guard = (event: MouseEvent): void => {
    const control = event.target instanceof Element ? event.target.closest("button, a") : null;
    if (event.detail < 2) {
      first = control ? { control, label: control.textContent } : undefined;
    } else if (first && (control !== first.control || control.textContent !== first.label)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  for (const type of ["mousedown", "click"] as const) page.addEventListener(type, guard, { capture: true, signal });
}

/** The element with the focus, within the document or the shadow root that another is in. */
export function focusedBeside(element: Element): Element | null {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? root.activeElement : document.activeElement;
}

/** Fills the element #page by a function of the state. */
export function mount(draw: () => ComponentChildren): void {
  const page = document.getElementById("page");
  if (!page) throw new Error("The document has no #page.");
  page.replaceChildren();
  mountIn(page, draw);
}

/** Fills any element so, and returns what ends that. */
export function mountIn(page: HTMLElement, draw: () => ComponentChildren): () => void {
  const mounted = new AbortController();
  guardDoubleClicks(page, mounted.signal);
  options.event = (event) => {
    changed(); // a handler changes the state, and need not say so
    return event;
  };
  const stop = onChange(() => {
    const had = lineage(focusedBeside(page));
    render(draw(), page);
    for (const effect of effects.splice(0)) effect();
    rescueFocus(had);
  });
  mounted.signal.onabort = stop;
  changed();
  return () => mounted.abort();
}

/** Hands on the keys that no control needs. The listener says whether it has used one. */
export function onKey(listen: (key: string) => boolean, within: GlobalEventHandlers = window): void {
  within.addEventListener("keydown", (event) => {
    const field = event.target instanceof Element ? event.target.closest("input, textarea, select, [contenteditable]") : null;
    const isEmptyMoveField = field instanceof HTMLInputElement && field.name === "move" && field.value === "";
    const isFree = !field || event.key === "Escape" || (isEmptyMoveField && event.key.length > 1);
    if (!isFree || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || !listen(event.key)) return;
    event.preventDefault();
    changed();
  });
}
