// The one short message at the foot of the screen, with a way to undo what it tells of.

import { changed } from "./changes";

interface Notice {
  readonly text: string;
  readonly undo?: () => void;
}

/** The newest last. */
let shown: readonly Notice[] = [];

export const currentNotice = (): Notice | undefined => shown.at(-1);

export function dismissNotices(): void {
  shown = [];
}

/** One that can be undone stays longer, and outlasts those that cannot. */
export function notify(text: string, undo?: () => void): void {
  const notice = { text, undo };
  shown = [...shown.filter((earlier) => earlier.undo && !undo), notice];
  changed();
  const expire = (): void => {
    shown = shown.filter((each) => each !== notice);
    changed();
  };
  setTimeout(expire, undo ? 20_000 : 4000);
}
