import type { Setup, Tab } from "../workbench/tab";

export function weaknessesTab(_setup: Setup): Tab {
  return { open() {}, address: () => ({}), draw: () => undefined };
}
