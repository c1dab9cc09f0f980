import type { Setup, Tab } from "../workbench/tab";

export function tuneTab(_setup: Setup): Tab {
  return { open() {}, address: () => ({}), draw: () => undefined };
}
