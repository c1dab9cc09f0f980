// A reviewed game, as internal/report/view.go writes it.

import type { Side, Step } from "../board/position";
import type { Label, Verdict } from "../board/types";

export interface Player {
  readonly name: string;
  readonly rating?: number;
}

export interface Move extends Step {
  readonly clock?: number;
  /** After the move. */
  readonly fen: string;
}

export interface Summary {
  readonly accuracy: number | null;
  readonly acpl: number | null;
}

/** Each part is a list of indices: see core.TraceTable. */
export interface TraceTable {
  readonly rules: readonly (readonly number[])[];
  readonly conditions: readonly (readonly number[])[];
  readonly values: readonly (readonly number[])[];
  readonly texts: readonly string[];
}

export interface Moment {
  readonly ply: number;
  readonly text: string;
}

export interface Story {
  readonly summary: string;
  readonly moments: readonly Moment[];
}

/** Whom a game is told to: a player, or with "" an onlooker. */
export type Reader = Side | "";

export interface Review {
  readonly rules: string;
  readonly labels: readonly Label[];
  readonly white: Summary;
  readonly black: Summary;
  readonly notes: readonly string[];
  readonly traces: TraceTable | null;
  readonly stories: Readonly<Record<Reader, Story>>;
  readonly verdicts: readonly Verdict[];
}

export interface Heading {
  readonly white: Player;
  readonly black: Player;
  readonly occasion: string;
  readonly result: string;
  /** Why the game has no review. */
  readonly error?: string;
}

export interface Game extends Heading {
  readonly engine: string;
  readonly isSearched: boolean;
  readonly fen: string;
  readonly moves: readonly Move[];
  readonly reviews: readonly [Review, ...Review[]];
}

export const titleOf = ({ white, black, error }: Heading): string =>
  error && white.name === "White" && black.name === "Black" ? "A game" : `${white.name} – ${black.name}`;
export const percent = (accuracy: number | null): string => (accuracy === null ? "–" : `${accuracy.toFixed(1)}%`);
export const readerIn = (text: string | null): Reader | undefined =>
  text === "White" || text === "Black" ? text : text === "neither" ? "" : undefined;

/** The side of the one player who has one of some names. */
export function sideNamed(game: Heading, names: readonly string[]): Reader {
  const [isWhite, isBlack] = [game.white, game.black].map(({ name }) =>
    names.some((own) => own.toLowerCase() === name.toLowerCase()),
  );
  return isWhite === isBlack ? "" : isWhite ? "White" : "Black";
}

/** Those who play in every one of several games, which are then most likely their own. */
export function regulars(games: readonly Heading[]): string[] {
  const [first, ...rest] = games;
  if (!first || rest.length === 0) return [];
  return [first.white.name, first.black.name].filter((name) =>
    rest.every(({ white, black }) => name === white.name || name === black.name),
  );
}
