import type { Step } from "../board/position";
import { Replay } from "../board/replay";
import { numberIn, type Params } from "../kit/address";
import { notify } from "../kit/notice";
import { Stored } from "../kit/stored";
import { Task } from "../kit/task";
import type { Verdict } from "../record";
import { ask } from "../workbench/api";

/** These follow internal/workbench/gallery.go. */
export interface Exhibit {
  readonly id: string;
  readonly title: string;
  readonly line: { readonly fen: string; readonly moves: readonly [Step, ...Step[]] };
}

export interface Opinion {
  readonly rules: string;
  readonly verdict: Verdict;
  /** The calls that are no disagreement. */
  readonly agrees: readonly string[];
}

/** A famous move, and the best play after it. The first opinion is the judge's. */
export interface Card extends Exhibit {
  readonly opinions: readonly [Opinion, ...Opinion[]];
}

export interface Telling {
  readonly rules: string;
  readonly verdicts: readonly Verdict[];
}

export interface Sequence extends Exhibit {
  readonly tellings: readonly [Telling, ...Telling[]];
}

export interface Gallery {
  readonly judge: string;
  readonly cards: readonly Card[];
  readonly sequences: readonly Sequence[];
}

/** The call of a user who only wants to be told. */
export const PASS = "";

/** The Gallery tab: the user's calls, and the card or the sequence that is open. */
export class Visit {
  gallery: Gallery | undefined;
  readonly loading = new Task();
  readonly #calls = new Stored<Readonly<Record<string, string>>>("calls", {});
  #asked = new URLSearchParams();
  /** A sequence has one step more than moves: the review's. */
  replay = new Replay(0);
  /** The philosophy that tells a sequence, or "". */
  rules = "";

  get card(): Card | undefined {
    return this.gallery?.cards.find(({ id }) => id === this.#asked.get("card"));
  }

  get sequence(): Sequence | undefined {
    return this.gallery?.sequences.find(({ id }) => id === this.#asked.get("card"));
  }

  /** How many calls have been made, and with how many of them the judge agrees. */
  get score(): { made: number; agreed: number } {
    const called = this.gallery?.cards.filter((card) => this.callOn(card)) ?? [];
    return { made: called.length, agreed: called.filter((card) => this.agrees(card)).length };
  }

  open(params: URLSearchParams): void {
    this.#asked = params;
    this.rules = params.get("rules") ?? "";
    this.#arrive();
    if (!this.gallery) this.load();
  }

  load(): void {
    void this.loading.run(async (signal) => {
      this.gallery = await ask<Gallery>("/workbench/gallery", undefined, signal);
      this.#arrive();
    });
  }

  address(): Params {
    if (!this.gallery) return Object.fromEntries(this.#asked);
    return { card: (this.card ?? this.sequence)?.id, ply: this.replay.at || undefined, rules: this.rules };
  }

  callOn(card: Card): string | undefined {
    return this.#calls.value[card.id];
  }

  agrees(card: Card): boolean {
    return card.opinions[0].agrees.includes(this.callOn(card) ?? PASS);
  }

  call(card: Card, label: string): void {
    this.#calls.value = { ...this.#calls.value, [card.id]: label };
    this.replay.go(1);
  }

  forgetCalls(): void {
    const before = this.#calls.value;
    this.#calls.value = {};
    notify("Your calls are cleared.", () => {
      this.#calls.value = { ...before, ...this.#calls.value };
    });
  }

  #arrive(): void {
    const { card, sequence } = this;
    this.replay.go(0);
    this.replay = new Replay(sequence ? sequence.line.moves.length + 1 : (card?.line.moves.length ?? 0));
    this.replay.go(numberIn(this.#asked, "ply"));
  }
}
