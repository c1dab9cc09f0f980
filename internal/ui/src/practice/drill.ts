import { Hand, type Turn } from "../board/hand";
import { numbered, type Side, type Step, turnAfter, uciOf } from "../board/position";
import { Replay } from "../board/replay";
import { Typing } from "../board/typing";
import { hashOf, listIn, navigate, type Params } from "../kit/address";
import { notify } from "../kit/notice";
import { Task } from "../kit/task";
import { download } from "../kit/transfer";
import { me } from "../library/names";
import { Sweep } from "../library/sweep";
import type { Arrow, Mark } from "../record";
import { ask, call } from "../workbench/api";

/** These follow practice.go and puzzle_view.go in internal/workbench. */
export interface Hint {
  readonly text: string;
  readonly marks?: readonly Mark[];
  readonly arrows?: readonly Arrow[];
}

export interface Puzzle {
  readonly id: string;
  readonly rating: number;
  readonly task: string;
  /** The opponent's move and the solution, of which so many plies have been played. */
  readonly line: { readonly fen: string; readonly moves: readonly Step[] };
  readonly played: number;
  readonly legal: readonly Step[];
  readonly hints: readonly Hint[];
  readonly tactics: readonly string[] | null;
  readonly moral: string;
  readonly origin: string;
  readonly game: number;
  readonly ply: number;
  readonly due?: string;
  /** The puzzle's own solution, if another move has solved it. */
  readonly instead?: string;
}

export interface Practice {
  readonly puzzles: number;
  readonly due: number;
  readonly soonest?: { readonly id: string; readonly due: string };
  readonly puzzle?: Puzzle;
  readonly hasGame: boolean;
  readonly wrong?: Wrong;
}

/** A move that was tried and is an error, with its refutation. */
interface Wrong {
  readonly step: Step;
  readonly reply: readonly Step[];
}

/** How the user has been helped with a puzzle: by a hint or another try, or by the solution. */
type Help = "" | "some" | "all";

export const solverOf = ({ line }: Puzzle): Side => turnAfter(line.fen, line.moves.slice(0, 1));

/** The Practice tab: the puzzle that is being solved. The server says what is right, and keeps the history. */
export class Drill {
  practice: Practice | undefined;
  /** The puzzle's id, or "" for whichever is next, and the user's right moves in it. */
  #id = "";
  #found: readonly string[] = [];
  /** A move that is on the board while the server looks at it. */
  #tried: Step | undefined;
  #hints = 0;
  help: Help = "";
  /** It stays on the board, with so many plies of its refutation, until the next try. */
  wrong: (Wrong & { plies: number }) | undefined;
  /** It is there once the puzzle is solved. */
  replay: Replay | undefined;
  readonly hand = new Hand();
  readonly typing = new Typing();
  readonly asking = new Task();
  readonly saving = new Task();
  readonly sweep = new Sweep();
  readonly #counting = new Task();

  get shown(): readonly Step[] {
    const puzzle = this.practice?.puzzle;
    const played = puzzle?.line.moves.slice(0, this.replay?.at ?? puzzle.played) ?? [];
    if (this.wrong) return [...played, this.wrong.step, ...this.wrong.reply.slice(0, this.wrong.plies)];
    return this.#tried ? [...played, this.#tried] : played;
  }

  get turn(): Turn | undefined {
    const puzzle = this.practice?.puzzle;
    if (!puzzle || this.replay || this.wrong) return undefined;
    return { side: solverOf(puzzle), legal: this.#tried ? undefined : puzzle.legal, play: (step) => this.#play(step) };
  }

  /** The hints that have been given for the next move. */
  get hints(): readonly Hint[] {
    return this.practice?.puzzle?.hints.slice(0, this.#hints) ?? [];
  }

  open(params: URLSearchParams): void {
    const id = params.get("puzzle") ?? "";
    if (id !== this.#id) this.#hints = 0;
    this.#id = id;
    this.#found = listIn(params, "found");
    this.help = (["some", "all"] as const).find((help) => help === params.get("help")) ?? "";
    this.typing.cancel();
    me.refresh();
    this.hand.drop();
    this.load();
  }

  address(): Params {
    return { puzzle: this.#id, found: this.#found.join(), help: this.help };
  }

  load(): void {
    void this.asking.run((signal) => this.#exchange({}, signal));
  }

  next(): void {
    navigate(hashOf("practice"));
  }

  again(): void {
    this.wrong = undefined;
  }

  key(key: string): boolean {
    const { wrong } = this;
    const by = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
    if (!wrong) return this.replay?.key(key) ?? (key === "Escape" && this.hand.drop());
    if (key === "Escape" || wrong.plies + by < 0) this.again();
    else wrong.plies = Math.min(wrong.plies + by, wrong.reply.length);
    return key === "Escape" || by !== 0;
  }

  remove(): void {
    const puzzle = this.#id;
    const set = (isRemoved: boolean, then: () => void): void =>
      void this.asking.run(async (signal) => {
        await ask("/workbench/practice/remove", { puzzle, isRemoved }, signal);
        then();
      });
    set(true, () => {
      this.next();
      notify("The puzzle is removed.", () => set(false, () => navigate(hashOf("practice", { puzzle }))));
    });
  }

  async playTyped(move: string, signal: AbortSignal): Promise<void> {
    this.asking.cancel();
    this.again();
    await this.#exchange({ move }, signal);
  }

  /** A hint counts as a failure, so that the puzzle comes back soon. */
  hint(): void {
    this.#hints++;
    this.help ||= "some";
    if (!this.#tried) void this.asking.run((signal) => this.#exchange({ isHelped: true }, signal));
  }

  showSolution(): void {
    const moves = this.practice?.puzzle?.line.moves ?? [];
    const from = this.practice?.puzzle?.played;
    this.help = "all";
    void this.asking.run(async (signal) => {
      await this.#exchange({ isHelped: true, found: solversIn(moves) }, signal);
      this.replay?.play(from);
    });
  }

  saveSheet(): void {
    void this.saving.run(async (signal) =>
      download("kibitz-puzzles.html", await (await call("/workbench/practice/sheet", {}, signal)).blob()),
    );
  }

  /** The first puzzle is set as soon as there is one. */
  makePuzzles(): void {
    void this.sweep.start("/workbench/practice/make", {}, () => (this.#id ? this.#recount() : this.load()));
  }

  /** Leaves the puzzle as it is. */
  #recount(): void {
    void this.#counting.run(async (signal) => {
      const { puzzles, due } = await ask<Practice>("/workbench/practice", {}, signal);
      this.practice &&= { ...this.practice, puzzles, due };
    });
  }

  #play(step: Step): void {
    const tried = numbered(this.practice?.puzzle?.line.fen ?? "", this.shown, step);
    this.#tried = tried;
    void this.asking.run(async (signal) => {
      try {
        await this.#exchange({ move: step.uci }, signal);
      } finally {
        if (this.#tried === tried) this.#tried = undefined;
      }
    });
  }

  async #exchange(deed: { move?: string; isHelped?: boolean; found?: readonly string[] }, signal: AbortSignal): Promise<void> {
    const practice = await ask<Practice>("/workbench/practice", { puzzle: this.#id, found: this.#found, ...deed }, signal);
    const { puzzle } = practice;
    if (puzzle?.played !== this.practice?.puzzle?.played) this.#hints = 0;
    this.practice = practice;
    this.wrong = practice.wrong && { ...practice.wrong, plies: 0 };
    if (practice.wrong) this.help ||= "some";
    this.#id = puzzle?.id ?? "";
    this.#found = solversIn(puzzle?.line.moves.slice(0, puzzle.played) ?? []);
    this.replay = puzzle?.legal.length === 0 ? new Replay(puzzle.played) : undefined;
    this.replay?.go(this.replay.length);
  }
}

/** The user's moves in a puzzle's line, which starts with the opponent's. */
const solversIn = (moves: readonly Step[]): string[] => uciOf(moves).filter((_, i) => i % 2 === 1);
