import { betterThan } from "../board/labels";
import { type Step, sideOf } from "../board/position";
import { numberIn, type Params } from "../kit/address";
import type { Game, Review, Verdict } from "../record";
import type { Reader } from "./game";

/** How a mistake was dealt with: found at the first try, found later, or not found. */
type Result = "1" | "2" | "0";

export type Outcome = "asked" | "judging" | "unknown" | "played" | "bad" | "good" | "shown";

/** Judges the last of some moves, or is undefined until it has. */
type Judge = (moves: readonly Step[]) => Verdict | undefined;

/** "Retry my mistakes": each is set up again, and any move that the rules find no error solves it. */
export class Retry {
  /** A letter for each mistake that is behind. */
  results = "";
  attempt: Step | undefined;
  /** How much of the reply to the attempt is on the board. */
  plies = 0;
  #tries = 0;
  #isShown = false;

  constructor(
    readonly game: Game,
    readonly review: Review,
    readonly whose: Reader,
    readonly judge: Judge | undefined,
  ) {}

  /** The indices of the moves to retry. */
  get mistakes(): number[] {
    return this.game.moves.flatMap((step, i) =>
      betterThan(step, this.review.verdicts[i]) && (!this.whose || sideOf(step) === this.whose) ? i : [],
    );
  }

  /** Undefined after the last. */
  get question(): { before: readonly Step[]; played: Step; verdict: Verdict; better: Step } | undefined {
    const at = this.mistakes[this.results.length] ?? -1;
    const [played, verdict] = [this.game.moves[at], this.review.verdicts[at]];
    const better = betterThan(played, verdict);
    return played && verdict && better && { before: this.game.moves.slice(0, at), played, verdict, better };
  }

  get isFirstChoice(): boolean {
    return this.attempt !== undefined && this.attempt.uci === this.question?.better.uci;
  }

  /** The verdict on the attempt. The first choice needs none. */
  get answer(): Verdict | undefined {
    const { attempt, question } = this;
    if (!attempt || !question || this.isFirstChoice) return undefined;
    if (attempt.uci === question.played.uci) return question.verdict;
    if (this.judge) return this.judge([...question.before, attempt]);
    const prepared = question.verdict.retry?.tries?.find(({ uci }) => uci === attempt.uci);
    if (prepared) return prepared.isClose ? undefined : prepared.verdict;
    return question.verdict.retry?.restAreBad ? { isError: true } : undefined;
  }

  get outcome(): Outcome {
    if (!this.attempt) return "asked";
    if (this.#isShown) return "shown";
    if (this.isFirstChoice) return "good";
    if (this.attempt.uci === this.question?.played.uci) return "played";
    if (!this.answer) return this.judge ? "judging" : "unknown";
    return this.answer.isError ? "bad" : "good";
  }

  get isSettled(): boolean {
    return this.outcome === "good" || this.outcome === "shown";
  }

  /** What refutes an attempt that is bad. */
  get reply(): readonly Step[] {
    return this.isSettled ? [] : (this.answer?.reply?.moves ?? []);
  }

  count(result: Result): number {
    return [...this.results].filter((each) => each === result).length;
  }

  address(): Params {
    return { results: this.results, tries: this.#tries || undefined, attempt: this.#isShown ? "answer" : this.attempt?.uci };
  }

  open(params: URLSearchParams): void {
    this.results = params.get("results") ?? "";
    const attempt = this.question?.verdict.retry?.legal.find(({ uci }) => uci === params.get("attempt"));
    if (attempt) this.try(attempt);
    else if (params.get("attempt") === "answer") this.show();
    this.#tries = numberIn(params, "tries");
  }

  try(step: Step): void {
    if (this.isSettled) return;
    this.attempt = { ...step, n: this.question?.played.n };
    this.plies = 0;
    if (this.outcome !== "unknown") this.#tries++;
  }

  again(): void {
    this.attempt = undefined;
    this.plies = 0;
  }

  show(): void {
    this.attempt = this.question?.better;
    this.plies = 0;
    this.#isShown = true;
  }

  next(): void {
    const result: Result = this.outcome !== "good" ? "0" : this.#tries === 1 ? "1" : "2";
    this.results += result;
    this.again();
    this.#tries = 0;
    this.#isShown = false;
  }

  /** Steps through a refutation, or on from a mistake that is settled. It never gives one up. */
  step(by: 1 | -1): void {
    if (this.isSettled) {
      if (by > 0) this.next();
    } else if (this.plies + by < 0) {
      this.again();
    } else {
      this.plies = Math.min(this.plies + by, this.reply.length);
    }
  }
}
