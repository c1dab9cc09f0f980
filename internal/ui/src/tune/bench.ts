import type { Step } from "../board/position";
import type { Params } from "../kit/address";
import { Latest } from "../kit/latest";
import type { Label, Verdict } from "../record";
import { ask, type Fault, Refusal } from "../workbench/api";
import { effortOf, type Judging, openGame } from "../workbench/shared";
import { Draft } from "./draft";
import { Margins } from "./margins";

/** These follow internal/workbench/moved.go. */
export interface Labelling {
  readonly labels: readonly Label[];
  readonly also?: string;
}

export interface Change {
  readonly case: string;
  readonly move: string;
  readonly source?: string;
  readonly old: Labelling;
  readonly new: Labelling;
}

export interface Moved {
  readonly judged: number;
  readonly changes: readonly Change[];
}

export interface Case extends Change {
  readonly fen: string;
  readonly step: Step;
  readonly was: Verdict;
  readonly now: Verdict;
  readonly moved: boolean;
  readonly why?: readonly string[];
}

/** A move of the gallery or, with a ref and an effort, of a game. */
export type Place = Params & { readonly case?: string; readonly game?: string; readonly effort?: string };

type Question = Judging & { readonly base: string; readonly game?: string; readonly case?: string };

const asker = <Answer>(route: string): Latest<Question, Answer> =>
  new Latest((question, signal) => ask<Answer>(`/workbench/tune/${route}`, question, signal));

/** A rule file, and what it does to the verdicts of the philosophy that it started from. */
export class Bench {
  readonly draft: Draft;
  readonly margins = new Margins();
  readonly inGallery = asker<Moved>("moved");
  readonly inGame = asker<Moved>("moved");
  readonly cases = asker<Case>("case");
  /** The case that was last on the board. */
  left: Place | undefined;
  /** The param that was last touched, and what is being typed into its field over which value. */
  near = "";
  typed: { readonly text: string; readonly over: string } | undefined;

  constructor(base: string) {
    this.draft = new Draft(base);
  }

  /** The game that was last open in Review. */
  get game(): (Place & { readonly title: string }) | undefined {
    const game = openGame.value;
    return game ? { game: game.ref, effort: game.effort, title: game.title } : undefined;
  }

  /** Those of reading the file, or else those that arose in judging by it. */
  get faults(): readonly Fault[] | undefined {
    const failed = [this.inGallery, this.inGame].find(({ error, cause }) => error && cause instanceof Refusal && cause.faults);
    return (
      this.draft.reading?.faults ?? (this.draft.isSound && failed?.cause instanceof Refusal ? failed.cause.faults : undefined)
    );
  }

  movedIn({ game, effort }: Place): Moved | undefined {
    return this.#get(game ? this.inGame : this.inGallery, { game, effort });
  }

  caseAt(place: Place): Case | undefined {
    return this.#get(this.cases, place);
  }

  /** Asks again for whatever has failed. */
  goOn(): void {
    for (const latest of [this.inGallery, this.inGame, this.cases]) latest.refresh();
    if (this.margins.error) this.margins.refresh();
    void this.draft.sync();
  }

  #get<Answer>(latest: Latest<Question, Answer>, place: Place): Answer | undefined {
    const { base, sound } = this.draft;
    return sound && latest.get({ base, ...sound, game: place.game, case: place.case, ...effortOf(place.effort ?? "") });
  }
}
