import { Stored } from "./stored";

const MOST = 10;

export interface Discard<T> {
  readonly time: number;
  readonly value: T;
}

/** The last few things that gave way to others, the newest first. They survive a reload. */
export class Discards<T> {
  readonly #kept: Stored<readonly Discard<T>[]>;
  readonly #holds: (whole: T, part: T) => boolean;

  /** `holds` reports whether one value has all that is in another, which then needs no place. */
  constructor(key: string, holds: (whole: T, part: T) => boolean) {
    this.#kept = new Stored<readonly Discard<T>[]>(`earlier.${key}`, []);
    this.#holds = holds;
  }

  get all(): readonly Discard<T>[] {
    return this.#kept.value;
  }

  add(value: T): void {
    const others = this.all.filter((each) => !this.#holds(value, each.value));
    this.#kept.value = [{ time: Date.now(), value }, ...others].slice(0, MOST);
  }
}
