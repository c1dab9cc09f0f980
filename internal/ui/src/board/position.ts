// How pieces are moved about. What is legal, or good, only Go knows.

import type { Step } from "../record";

export type { Step };

export type Side = "White" | "Black";

export interface Piece {
  /** It stays the same as the piece moves, so that the piece can slide. */
  readonly id: string;
  readonly side: Side;
  /** The letter, in lower case. */
  readonly type: string;
}

export type Position = ReadonlyMap<string, Piece>;

export const FILES = "abcdefgh";

export const other = (side: Side): Side => (side === "White" ? "Black" : "White");
export const sideOf = (step: Step): Side => (step.n?.endsWith("...") ? "Black" : "White");
export const turnAfter = (fen: string, steps: readonly Step[] = []): Side =>
  (fen.split(" ")[1] === "b") === (steps.length % 2 === 0) ? "Black" : "White";
export const isPass = (step: Step): boolean => step.uci === "0000";

export const uciOf = (steps: readonly Step[]): string[] => steps.map(({ uci }) => uci);

/** Gives its number to a move that follows some others from a position. */
export function numbered(fen: string, before: readonly Step[], step: Step): Step {
  const plies = before.length + (turnAfter(fen) === "Black" ? 1 : 0);
  return { ...step, n: `${Number(fen.split(" ")[5] ?? 1) + Math.floor(plies / 2)}${plies % 2 === 0 ? "." : "..."}` };
}

export const moveName = (step: Step): string => (step.n ?? "") + step.san;
/** A move as it stands in a line: Black's has its number only at the start. */
export const nameInLine = (step: Step, isFirst: boolean): string =>
  isFirst || sideOf(step) === "White" ? moveName(step) : step.san;
export const origin = (step: Step): string => step.uci.slice(0, 2);
/** In Chess960, a king castles by taking its rook. */
export const target = (step: Step): string => step.uci.slice(2, 4);

const isCastling = (step: Step): boolean => step.san.startsWith("O-O");
const isLong = (step: Step): boolean => step.san.startsWith("O-O-O");

/** Where the piece moved ends up. */
export const landing = (step: Step): string =>
  isCastling(step) ? (isLong(step) ? "c" : "g") + step.uci.charAt(1) : target(step);

/** Where the rook stands that a move castles with. */
export function rookOf(position: Position, step: Step): string | undefined {
  if (!isCastling(step)) return undefined;
  return position.has(target(step)) ? target(step) : (isLong(step) ? "a" : "h") + step.uci.charAt(1);
}

function placed(fen: string): Map<string, Piece> {
  const position = new Map<string, Piece>();
  for (const [i, row] of (fen.split(" ")[0] ?? "").split("/").entries()) {
    for (const [file, letter] of [...row.replace(/\d/g, (gap) => " ".repeat(Number(gap)))].entries()) {
      const square = FILES.charAt(file) + (8 - i);
      if (letter !== " ")
        position.set(square, { id: square + letter, side: letter < "a" ? "White" : "Black", type: letter.toLowerCase() });
    }
  }
  return position;
}

export function positionAfter(fen: string, steps: readonly Step[] = []): Position {
  const position = placed(fen);
  const lift = (square: string | undefined): Piece | undefined => {
    const piece = position.get(square ?? "");
    position.delete(square ?? "");
    return piece;
  };
  for (const step of steps) {
    const rook = lift(rookOf(position, step));
    const piece = lift(origin(step));
    if (rook) position.set((isLong(step) ? "d" : "f") + step.uci.charAt(1), rook);
    if (step.san.includes("x") && !position.has(target(step))) lift(step.uci.charAt(2) + step.uci.charAt(1));
    if (piece) position.set(landing(step), { ...piece, type: step.uci[4] ?? piece.type });
  }
  return position;
}
