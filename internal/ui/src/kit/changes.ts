// The one tie from state to drawing. State says that it has changed, and knows of no element.

let listener = (): void => {};
let isDue = false;

export function onChange(listen: () => void): void {
  listener = listen;
}

/** Has the page drawn anew, once for any number of calls in a row. */
export function changed(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    listener();
  });
}
