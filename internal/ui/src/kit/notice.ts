// The one short message at the foot of the screen, with a way to undo what it tells of.

import { changed } from "./changes";

interface Notice {
  text: string;
  undo?: () => void;
}

export const notices: { current?: Notice } = {};

/** A notice that can be undone stays until it is closed, or another that can replaces it. */
export function notify(text: string, undo?: () => void): void {
  const notice = { text, undo };
  const earlier = notices.current?.undo ? notices.current : undefined;
  notices.current = notice;
  changed();
  if (undo) return;
  setTimeout(() => {
    if (notices.current === notice) notices.current = earlier;
    changed();
  }, 4000);
}
