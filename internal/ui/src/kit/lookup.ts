import { Task } from "./task";

/**
 * Answers that are fetched when they are first wanted, one at a time, and kept. Each that comes
 * has the page drawn anew, which asks for the next. So nothing is fetched that is no longer
 * shown. After a failure it asks for no more until it is cancelled.
 */
export class Lookup<T> extends Task {
  readonly #known = new Map<string, T>();

  get(key: string, load: (signal: AbortSignal) => Promise<T>): T | undefined {
    if (!this.#known.has(key) && !this.isRunning && !this.error) {
      void this.run(async (signal) => void this.#known.set(key, await load(signal)));
    }
    return this.#known.get(key);
  }
}
