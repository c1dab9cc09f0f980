// The part of the address after #, which names a view: #review?game=7&ply=33, or #game=2&ply=33.

import { changed } from "./changes";

/** What is undefined or "" is left out of an address. */
export type Params = Readonly<Record<string, string | number | undefined>>;

export function hashOf(name: string, params: Params = {}): string {
  const given = Object.entries(params).flatMap(([key, value]) =>
    value === undefined || value === "" ? [] : [[key, String(value)]],
  );
  const query = String(new URLSearchParams(given)).replaceAll("%2C", ",");
  return `#${name}${name && query && "?"}${query}`;
}

export function parseHash(hash: string): [name: string, params: URLSearchParams] {
  const [, name = "", query] = /^#?(?:([a-z]+)(?:\?|$))?(.*)/.exec(hash) ?? [];
  return [name, new URLSearchParams(query)];
}

export const numberIn = (params: URLSearchParams, key: string): number =>
  Math.max(0, Number.parseInt(params.get(key) ?? "", 10) || 0);
export const listIn = (params: URLSearchParams, key: string): string[] => (params.get(key) ?? "").split(",").filter(Boolean);

/** Browsers refuse a burst of changes to the history, such as a held arrow key would make. */
const PAUSE = 350;
let due: string | undefined;
let pause: number | undefined;
let arrive = (): void => {};

function flush(): void {
  if (due !== undefined && due !== location.hash) history.replaceState(null, "", due);
  due = undefined;
}

/** Keeps the address current, without an entry for Back to return to. */
export function reflect(hash: string): void {
  due = hash === (location.hash || "#") ? undefined : hash;
  if (pause !== undefined || due === undefined) return;
  flush();
  pause = window.setTimeout(() => {
    pause = undefined;
    if (due !== undefined) reflect(due);
  }, PAUSE);
}

/** Goes to another view, as a link does. */
export function navigate(hash: string): void {
  flush();
  history.pushState(null, "", hash);
  arrive();
}

/** Tells of the view that the page opens on, and of each that a link or Back leads to. */
export function onAddress(open: (name: string, params: URLSearchParams) => void): void {
  arrive = () => {
    due = undefined;
    open(...parseHash(location.hash));
    changed();
  };
  addEventListener("click", flush, { capture: true });
  addEventListener("popstate", arrive); // which unlike hashchange comes before any other drawing
  arrive();
}
