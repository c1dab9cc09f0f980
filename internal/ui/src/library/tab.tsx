import type { Setup, Tab } from "../workbench/tab";

export function libraryTab(_setup: Setup): Tab {
  return { open() {}, address: () => ({}), draw: () => undefined };
}
