import { changed } from "./changes";

/** A Task runs one piece of work at a time. Starting another cancels the last. */
export class Task {
  /** Why the last work failed, or "". */
  error = "";
  /** What the last failure came with, such as the faults of a rule file. */
  cause: unknown;
  #running: AbortController | undefined;

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  cancel(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.error = "";
    changed();
  }

  /** Resolves to whether the work was done, and never rejects. */
  async run(work: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    this.cancel();
    const running = new AbortController();
    this.#running = running;
    try {
      await work(running.signal);
      return !running.signal.aborted;
    } catch (error) {
      if (running.signal.aborted) return false;
      this.error = error instanceof Error ? error.message : String(error);
      this.cause = error;
      return false;
    } finally {
      if (this.#running === running) this.#running = undefined;
      changed();
    }
  }
}
