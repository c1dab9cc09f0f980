// What a site hands to a reviewer. docs/input.md has the details.

/** A choice in a position, with its score for the side to move. */
export type Line = ({ readonly cp: number } | { readonly mate: number }) & {
  /** The moves, in UCI or SAN. */
  readonly pv?: readonly string[] | string;
  /** The first of them, if that is all that is known. */
  readonly move?: string;
  readonly depth?: number;
  readonly multipv?: number;
};

export type Tags = Readonly<Record<string, string | number>>;

export interface Position {
  readonly lines: readonly Line[];
}

export interface GameInput {
  readonly tags?: Tags;
  /** Where it starts, if not as usual. */
  readonly fen?: string | null;
  readonly moves: readonly string[];
  /** The seconds left after each move. */
  readonly clocks?: readonly (number | null)[];
  /** One before each move, and one after the last. */
  readonly positions?: readonly (Position | null)[];
}

export interface MoveInput {
  readonly fen?: string;
  /** The moves from that position up to this one. */
  readonly history?: readonly string[];
  readonly move: string;
  /** The choices before the move. Without them, the chess engine is asked. */
  readonly lines?: readonly Line[];
  /** The mover's score after the move, if no line starts with it. */
  readonly after?: Line;
  readonly whiteRating?: number;
  readonly blackRating?: number;
  readonly clocks?: readonly (number | null)[];
  readonly timeControl?: string;
  readonly tags?: Readonly<Record<string, string>>;
}
