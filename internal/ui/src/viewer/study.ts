import { Hand, type Turn } from "../board/hand";
import { numbered, other, type Side, type Step, turnAfter, uciOf } from "../board/position";
import { Speech } from "../board/speech";
import { findTyped, Typing } from "../board/typing";
import { listIn, numberIn, type Params } from "../kit/address";
import { notify } from "../kit/notice";
import { Task } from "../kit/task";
import type { Game, Moment, Review, Story, Verdict } from "../record";
import type { Analyst, Judged } from "./analyst";
import { type Backing, backingOf } from "./backing";
import { fenOf, type Reader, readerIn } from "./game";
import { Retry } from "./retry";
import { type Branch, branchesAfter, type Variations, withLine, withoutLine } from "./variations";

export interface Surroundings {
  /** Whom the game is told to, unless the address says. */
  readonly reader?: () => Reader;
  readonly analyst?: Analyst;
  readonly variations?: { value: Variations };
}

export interface Preview {
  /** Its place among the lines behind the verdict. */
  readonly index: number;
  readonly plies: number;
}

/** A reviewed game, and where its reader is in it. */
export class Study {
  /** The plies of the game that have been played, and the variation that follows them. */
  ply = 0;
  line: readonly Step[] = [];
  #preview: Preview | undefined;
  /** Which review leads. */
  chosen = 0;
  isLive = false;
  isFlipped = false;
  panel: "moves" | "explain" = "moves";
  readonly hand = new Hand();
  readonly typing = new Typing();
  /** Reads the variation in an address. */
  readonly arriving = new Task();
  readonly #kept: { value: Variations };
  #taken: Reader | undefined;
  #retry: Retry | undefined;
  #isRetrying = false;

  constructor(
    public game: Game,
    readonly surroundings: Surroundings = {},
  ) {
    this.#kept = surroundings.variations ?? { value: {} };
  }

  get review(): Review {
    const review = this.game.reviews[this.chosen];
    if (!review) throw new Error("The game has no such review.");
    return review;
  }

  get speech(): Speech {
    return new Speech(this.review.words);
  }

  get reader(): Reader {
    return this.#taken ?? this.surroundings.reader?.() ?? "";
  }

  get story(): Story {
    return this.review.stories[this.reader] ?? { summary: "", moments: [] };
  }

  get variations(): Variations {
    return this.#kept.value;
  }

  get retry(): Retry | undefined {
    return this.#isRetrying ? this.#retry : undefined;
  }

  /** The lines behind the verdict that is shown. */
  get backing(): Backing[] {
    const [step, judged] = [this.path.at(-1), this.judged];
    return step && judged ? backingOf(step, judged.verdict, this.speech) : [];
  }

  /** One of them, of which so many plies are on the board. */
  get preview(): (Preview & { readonly line: Backing }) | undefined {
    const shown = this.#preview;
    const line = shown && this.backing[shown.index];
    return line && { ...shown, line };
  }

  set preview(preview: Preview | undefined) {
    this.#preview = preview;
  }

  /** The moves that lead to the verdict that is shown. */
  get path(): readonly Step[] {
    return [...this.game.moves.slice(0, this.ply), ...this.line];
  }

  /** The moves that lead to the position on the board. */
  get shown(): readonly Step[] {
    const { retry, preview, path } = this;
    if (retry?.question)
      return [...retry.question.before, ...(retry.attempt ? [retry.attempt] : []), ...retry.reply.slice(0, retry.plies)];
    return preview
      ? [...(preview.line.key === "best" ? path.slice(0, -1) : path), ...preview.line.moves.slice(0, preview.plies)]
      : path;
  }

  get facing(): Side {
    const before = this.retry?.question?.before;
    const side = before ? turnAfter(fenOf(this.game), before) : this.reader || "White";
    return this.isFlipped ? other(side) : side;
  }

  get judged(): Judged | undefined {
    return this.judgedAt(this.ply, this.line);
  }

  judgedAt(ply: number, line: readonly Step[]): Judged | undefined {
    if (line.length > 0) return this.surroundings.analyst?.judged([...this.game.moves.slice(0, ply), ...line], this.chosen);
    const verdict = this.review.verdicts[ply - 1];
    return verdict && { verdict, traces: this.review.traces };
  }

  /** The verdict on the move before the one that is shown. */
  get previous(): Verdict | undefined {
    return (this.line.length > 0 ? this.judgedAt(this.ply, this.line.slice(0, -1)) : this.judgedAt(this.ply - 1, []))?.verdict;
  }

  /** Best play keeps the score of the position that it starts from. Any other line has to be judged. */
  get score(): Verdict | undefined {
    const { retry, preview } = this;
    if (retry?.question)
      return retry.attempt && !retry.isFirstChoice ? retry.answer : this.review.verdicts[retry.question.before.length - 1];
    const verdict = this.judged?.verdict;
    if (!preview) return verdict;
    const played = preview.line.moves.slice(0, preview.plies);
    const best = this.backing.find(
      ({ isBestPlay, fen, moves }) =>
        isBestPlay && fen === preview.line.fen && played.every(({ uci }, i) => uci === moves[i]?.uci),
    );
    return (
      (best && (best.key === "best" ? this.previous : verdict)) ??
      this.surroundings.analyst?.judged(this.shown, this.chosen)?.verdict
    );
  }

  /** That of the position on the board, where it is known. */
  get fen(): string | undefined {
    const { shown, game } = this;
    if (shown.every((step, i) => step === game.moves[i])) return fenOf(game, shown.length);
    return this.surroundings.analyst?.standing(shown)?.now;
  }

  get moment(): Moment | undefined {
    return this.line.length === 0 ? this.story.moments.find(({ ply }) => ply === this.ply) : undefined;
  }

  get nextMoment(): Moment | undefined {
    return this.story.moments.find(({ ply }) => ply > this.ply);
  }

  /** What may be played on the board. */
  get turn(): Turn | undefined {
    const { retry, shown } = this;
    const { analyst } = this.surroundings;
    const side = turnAfter(fenOf(this.game), shown);
    if (retry)
      return retry.question && !retry.attempt
        ? { side, legal: retry.question.verdict.retry?.legal, play: (step) => retry.try(step) }
        : undefined;
    return (
      analyst && {
        side,
        legal: analyst.standing(shown)?.legal,
        play: (step) => this.play([...shown, numbered(fenOf(this.game), shown, step)]),
      }
    );
  }

  /** The ways in which the user has gone on from here. */
  get branches(): readonly Branch[] {
    return branchesAfter(this.variations[this.ply], this.line);
  }

  go(ply: number, line: readonly Step[] = []): void {
    this.ply = Math.max(0, Math.min(ply, this.game.moves.length));
    this.line = line;
    this.preview = undefined;
    this.#isRetrying = false;
    this.hand.drop();
    this.arriving.cancel();
  }

  step(by: 1 | -1): void {
    const { retry, preview, line } = this;
    this.hand.drop();
    if (retry) {
      retry.step(by);
    } else if (preview) {
      const plies = Math.min(preview.plies + by, preview.line.moves.length);
      this.preview = plies > 0 ? { ...preview, plies } : undefined;
    } else if (line.length === 0) {
      this.go(this.ply + by);
    } else {
      this.go(this.ply, by < 0 ? line.slice(0, -1) : [...line, ...this.branches.slice(0, 1).map(({ step }) => step)]);
    }
  }

  /** Goes to the end of some moves from the start. Where they leave the game, they become a variation. */
  play(moves: readonly Step[]): void {
    const parting = moves.findIndex(({ uci }, i) => uci !== this.game.moves[i]?.uci);
    const ply = parting < 0 ? moves.length : parting;
    this.go(ply, moves.slice(ply));
    if (parting >= 0) this.#kept.value = { ...this.variations, [ply]: withLine(this.variations[ply], this.line) };
  }

  async playTyped(typed: string, signal: AbortSignal): Promise<void> {
    const { retry } = this;
    const { analyst } = this.surroundings;
    const before = retry?.question?.before ?? this.shown;
    const steps = analyst
      ? await analyst.read(before, [typed], signal)
      : [findTyped(retry?.question?.verdict.retry?.legal ?? [], typed, this.speech)];
    if (!retry) this.play([...before, ...steps]);
    else if (steps[0]) retry.try(steps[0]);
  }

  /** Removes the move that is shown from its variation, with all that follows it. */
  removeLine(): void {
    const { ply, line } = this;
    const before = this.variations[ply] ?? [];
    this.#kept.value = { ...this.variations, [ply]: withoutLine(before, line) };
    this.step(-1);
    notify(this.speech.say("lineRemoved"), () => {
      const restore = (branches: readonly Branch[], path: readonly Step[]): void => {
        for (const { step, next } of branches) {
          this.play([...path, step]);
          restore(next, [...path, step]);
        }
      };
      restore(before, this.game.moves.slice(0, ply));
      this.go(ply, line);
    });
  }

  takeSide(reader: Reader): void {
    this.#taken = reader;
    this.isFlipped = false;
  }

  /** Whether a retry of this review's mistakes was left unfinished. */
  get #canResume(): boolean {
    return this.#retry?.review === this.review && this.#retry.question !== undefined;
  }

  resumeRetry(): void {
    if (this.#canResume) this.#isRetrying = true;
    else this.startRetry(this.reader);
  }

  startRetry(whose: Reader): void {
    const { analyst } = this.surroundings;
    this.#retry = new Retry(this.game, this.review, whose, analyst && ((moves) => analyst.judged(moves, this.chosen)?.verdict));
    this.#isRetrying = true;
    this.hand.drop();
  }

  key(key: string): boolean {
    const actions: Readonly<Record<string, () => unknown>> = {
      ArrowLeft: () => this.step(-1),
      ArrowRight: () => this.step(1),
      Home: () => this.retry ?? this.go(0),
      End: () => this.retry ?? this.go(this.game.moves.length),
      Escape: () => this.hand.drop() || this.go(this.ply, this.retry ? undefined : this.preview && this.line),
      n: () => this.retry ?? this.go(this.nextMoment?.ply ?? 0),
      f: () => this.flip(),
    };
    actions[key]?.();
    return key in actions;
  }

  flip(): void {
    this.isFlipped = !this.isFlipped;
  }

  address(): Params {
    const isPaused = !this.#isRetrying && this.#canResume && this.#retry?.results !== "";
    const retry = this.#isRetrying || isPaused ? this.#retry : undefined;
    return {
      ply: this.ply || undefined,
      line: uciOf(this.line).join(),
      shows: this.#preview?.index,
      plies: this.#preview?.plies,
      side: this.#taken === "" ? "neither" : this.#taken,
      lead: this.chosen || undefined,
      badges: this.isLive ? "live" : undefined,
      panel: this.panel === "moves" ? undefined : this.panel,
      retry: retry && (retry.whose || "neither"),
      ...retry?.address(),
      paused: isPaused ? 1 : undefined,
    };
  }

  open(params: URLSearchParams): void {
    this.#taken = readerIn(params.get("side"));
    this.chosen = numberIn(params, "lead") < this.game.reviews.length ? numberIn(params, "lead") : 0;
    this.isLive = params.get("badges") === "live";
    this.panel = params.get("panel") === "explain" ? "explain" : "moves";
    this.go(numberIn(params, "ply"));
    const [whose, line] = [readerIn(params.get("retry")), listIn(params, "line")];
    const { analyst } = this.surroundings;
    if (whose !== undefined) {
      this.startRetry(whose);
      this.#retry?.open(params);
      this.#isRetrying = !params.has("paused");
    }
    if (this.#isRetrying) return;
    const preview = params.has("shows") ? { index: numberIn(params, "shows"), plies: numberIn(params, "plies") } : undefined;
    if (!analyst || line.length === 0) {
      this.#preview = preview;
      return;
    }
    void this.arriving.run(async (signal) => {
      this.play([...this.path, ...(await analyst.read(this.path, line, signal))]);
      this.#preview = preview;
    });
  }
}
