import type { Setup, Tab } from "../workbench/tab";

export function practiceTab(_setup: Setup): Tab {
  return { open() {}, address: () => ({}), draw: () => undefined };
}
