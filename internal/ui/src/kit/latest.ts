import { Task } from "./task";

/**
 * The answer to a question that keeps changing, as under a slider. One is asked at a time, and
 * the last answer stays until the next has come. Like a Lookup, it is asked while the page is drawn.
 */
export class Latest<Question, Answer> extends Task {
  readonly #load: (question: Question, signal: AbortSignal) => Promise<Answer>;
  #asked: string | undefined;
  #answer: Answer | undefined;

  constructor(load: (question: Question, signal: AbortSignal) => Promise<Answer>) {
    super();
    this.#load = load;
  }

  get(question: Question): Answer | undefined {
    const asked = JSON.stringify(question);
    if (asked !== this.#asked && !this.isRunning) {
      this.#asked = asked;
      void this.run(async (signal) => {
        this.#answer = await this.#load(question, signal);
      });
    }
    return this.#answer;
  }

  /** Has the question asked again, since its answer may have changed. */
  refresh(): void {
    this.cancel();
    this.#asked = undefined;
  }

  /** Refreshes, and meanwhile shows a newer answer, or none, in place of the last. */
  forget(newer?: Answer): void {
    this.refresh();
    this.#answer = newer;
  }
}
