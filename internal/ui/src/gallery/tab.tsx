import type { Setup, Tab } from "../workbench/tab";

export function galleryTab(_setup: Setup): Tab {
  return { open() {}, address: () => ({}), draw: () => undefined };
}
