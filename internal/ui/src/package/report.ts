// Code generated from internal/output/asjson by go generate. DO NOT EDIT.

export type Score = { readonly cp: number; readonly won?: true } | { readonly mate: number };

export interface Game {
  readonly format: number;
  readonly game: number;
  readonly tags: Readonly<Record<string, string>>;
  readonly rules: { readonly name: string; readonly hash: string; };
  readonly engine: { readonly name: string | null; readonly nodes: number; };
  readonly opening: Opening | null;
  readonly white: Summary;
  readonly black: Summary;
  readonly unjudged?: ReadonlyArray<Gap>;
  readonly moves: ReadonlyArray<Move>;
}

export interface Opening {
  readonly eco: string;
  readonly name: string;
}

export interface Summary {
  readonly accuracy: number | null;
  readonly acpl: number | null;
  readonly counts: Readonly<Record<string, number>>;
  readonly rating: Rating | null;
  readonly phaseRatings?: Readonly<Record<string, Rating>>;
}

export interface Gap {
  readonly label: string;
  readonly why: string;
}

export interface Move {
  readonly ply: number;
  readonly san: string;
  readonly uci: string;
  readonly fen: string;
  readonly grade: string | null;
  readonly badge: string | null;
  readonly detail: string | null;
  readonly liveBadge: string | null;
  readonly motifs: ReadonlyArray<string>;
  readonly reason: string;
  readonly accuracy: number | null;
  readonly eval: Score | null;
  readonly best: string | null;
  readonly causes: ReadonlyArray<Cause>;
  readonly bestLine: ReadonlyArray<string>;
  readonly refutation: ReadonlyArray<string>;
  readonly arrows: ReadonlyArray<Arrow>;
  readonly marks: ReadonlyArray<Mark>;
  readonly clock: number | null;
  readonly spent: number | null;
}

export interface Rating {
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
}

export interface Cause {
  readonly label: string;
  readonly tactic: string | null;
  readonly squares: ReadonlyArray<string>;
  readonly line: ReadonlyArray<string>;
  readonly kind: string | null;
  readonly proof: Proof | null;
}

export interface Arrow {
  readonly color: string;
  readonly from: string;
  readonly to: string;
}

export interface Mark {
  readonly color: string;
  readonly square: string;
}

export interface Proof {
  readonly test: string;
  readonly share: number;
  readonly text: string;
  readonly lines: ReadonlyArray<ReadonlyArray<string>>;
}
