// A player's weaknesses, as internal/workbench/weaknesses.go and internal/player/weaknesses write them.

import type { Step } from "../board/position";
import type { Arrow, Mark } from "../record";

export interface Example {
  readonly game: number;
  readonly ply: number;
  readonly step: Step;
  readonly title: string;
  readonly date?: string;
  /** Before the move. */
  readonly fen: string;
  readonly move: string;
  readonly reason: string;
  readonly proof?: string;
  readonly arrows?: readonly Arrow[];
  readonly marks?: readonly Mark[];
}

export interface Counts {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows:
    | readonly { readonly name: string; readonly figures: readonly string[]; readonly sizes: readonly number[] }[]
    | null;
}

/** Its points are in a box of 100 by 100, from the top left. */
export interface Trend {
  readonly low: number;
  readonly high: number;
  readonly line: string;
  readonly title: string;
  readonly first: string;
  readonly last: string;
  readonly points: readonly {
    readonly x: number;
    readonly y: number;
    readonly text: string;
  }[];
}

export interface Weaknesses {
  readonly player: string;
  readonly summary: string;
  readonly findings: readonly { readonly text: string; readonly cost: string; readonly examples: readonly Example[] }[] | null;
  readonly remarks: readonly string[];
  readonly trend?: Trend;
  readonly charts: readonly Counts[];
  readonly best: readonly Example[];
}

export interface Class {
  readonly title: string;
  readonly columns: readonly string[];
  /** Each starts with a name. */
  readonly rows: readonly (readonly string[])[];
  readonly notes: readonly string[];
  readonly sharedTitle: string;
  readonly shared: readonly string[];
}

export interface Diagnosis {
  readonly speeds: readonly string[];
  readonly picked: number;
  /** The player's among the games that were picked, and those of them that have no review. */
  readonly played: number;
  readonly unjudged: number;
  readonly needsName: boolean;
  /** "" for no chess engine. */
  readonly effort: string;
  readonly view?: Weaknesses;
  readonly class?: Class;
}
