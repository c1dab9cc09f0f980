import { landing, origin, type Position, rookOf, type Side, type Step, target } from "./position";

/** What may be played on a board, and who hears of it. */
export interface Turn {
  readonly side: Side;
  /** Undefined while they are not known, as when the opponent has yet to move. */
  readonly legal: readonly Step[] | undefined;
  readonly play: (step: Step) => void;
}

interface Held {
  readonly square: string;
  readonly id: string;
}

/**
 * A move that is being made. It outlives any drawing of the board, and is let go only when its
 * piece is. One that is finished before the legal moves are known waits for them.
 */
export class Hand {
  #held: Held | undefined;
  /** The square that the piece has been put on. */
  wish: string | undefined;
  /** Where a dragged piece is, in squares from the board's top left. */
  drag: { x: number; y: number } | undefined;
  /** The promotions to choose among. */
  choices: readonly Step[] = [];
  /** The square on which the pointer went down, while it is. */
  #down: string | undefined;

  get square(): string | undefined {
    return this.#held?.square;
  }

  /** Reports whether there was anything to let go of. */
  drop(): boolean {
    const had = this.#held !== undefined;
    this.#held = this.wish = this.drag = undefined;
    this.choices = [];
    this.#down = undefined;
    return had;
  }

  /** The pointer may be on another square, from which the piece has just gone back. */
  press(position: Position, turn: Turn, square: string, pointer = square): void {
    const piece = position.get(square);
    const isOwn = piece?.side === turn.side;
    if (this.#held && (isOwn ? this.#mayCastle(position, turn, square) : !this.wish)) {
      this.#put(position, turn, square);
      return;
    }
    this.drop();
    if (!piece || !isOwn) return;
    this.#held = { square, id: piece.id };
    this.#down = pointer;
  }

  move(x: number, y: number): void {
    if (this.#down) this.drag = { x, y };
  }

  /** The square is undefined off the board. */
  release(position: Position, turn: Turn, square: string | undefined): void {
    const down = this.#down;
    this.#down = undefined;
    this.drag = undefined;
    if (down && square && square !== down && square !== this.square) this.#put(position, turn, square);
  }

  choose(turn: Turn, step: Step): void {
    this.drop();
    turn.play(step);
  }

  /** Brings the hand in line with a board that may have changed. Reports whether it had to. */
  settle(position: Position, turn: Turn | undefined): boolean {
    if (!this.#held) return false;
    const piece = position.get(this.#held.square);
    if (!turn || piece?.id !== this.#held.id || piece.side !== turn.side) return this.drop();
    if (!this.wish || !turn.legal) return false;
    const moves = this.#movesTo(position, turn, this.wish);
    if (moves.length > 1 && this.choices.length > 0) return false;
    if (moves.length > 1) this.choices = moves;
    else if (moves[0]) this.choose(turn, moves[0]);
    else this.drop();
    return true;
  }

  movesFromHere(turn: Turn | undefined): Step[] {
    return (turn?.legal ?? []).filter((step) => origin(step) === this.square);
  }

  #put(position: Position, turn: Turn, square: string): void {
    this.wish = square;
    this.settle(position, turn);
  }

  /** Until the legal moves are known, any king that goes to a rook on its rank may. */
  #mayCastle(position: Position, turn: Turn, square: string): boolean {
    if (turn.legal) return this.#movesTo(position, turn, square).length > 0;
    return position.get(this.square ?? "")?.type === "k" && position.get(square)?.type === "r" && square[1] === this.square?.[1];
  }

  /** A king castles by going to its square or to its rook's, unless a plain move goes there too. */
  #movesTo(position: Position, turn: Turn, square: string): Step[] {
    const open = square === this.square ? [] : this.movesFromHere(turn);
    const plain = open.filter((step) => target(step) === square);
    return plain.length > 0 ? plain : open.filter((step) => landing(step) === square || rookOf(position, step) === square);
  }
}
