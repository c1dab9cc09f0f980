// What Go says about a move. These follow internal/report/view.go.

import type { Step } from "./position";

export interface Label {
  readonly id: string;
  readonly name: string;
  readonly glyph: string;
  readonly icon: string;
  readonly color: string;
  readonly tone: string;
}

export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly color: string;
}

export interface Mark {
  readonly square: string;
  readonly color: string;
}

export interface Score {
  readonly eval?: string;
  /** White's part of the evaluation bar. */
  readonly share?: number;
}

export interface Line {
  readonly key: string;
  readonly title: string;
  readonly fen: string;
  readonly moves: readonly Step[];
  /** It takes the place of the move, and does not follow it. */
  readonly isInstead?: boolean;
  /** It keeps the score of the position that it starts from. */
  readonly isBestPlay?: boolean;
}

export interface Verdict extends Score {
  readonly grade?: string;
  readonly badge?: string;
  readonly liveBadge?: string;
  readonly glyph?: string;
  readonly isError?: boolean;
  readonly motifs?: readonly string[];
  readonly causes?: readonly string[];
  readonly reason?: string;
  readonly liveReason?: string;
  readonly better?: Step;
  readonly legal?: readonly Step[];
  readonly tries?: readonly (Verdict & { readonly uci: string; readonly isClose?: boolean })[];
  /** Set if every move that is neither among the tries nor the first choice is an error. */
  readonly restAreBad?: boolean;
  readonly lines?: readonly Line[];
  readonly arrows?: readonly Arrow[];
  readonly marks?: readonly Mark[];
  readonly trace?: readonly number[];
}
