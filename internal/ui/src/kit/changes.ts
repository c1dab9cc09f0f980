// The one tie from state to drawing. State says that it has changed, and knows of no element.

const listeners = new Set<() => void>();
let isDue = false;

/** Returns what ends the listening. */
export function onChange(listen: () => void): () => void {
  listeners.add(listen);
  return () => listeners.delete(listen);
}

/** Has the page drawn anew, once for any number of calls in a row. */
export function changed(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const listen of listeners) listen();
  });
}
