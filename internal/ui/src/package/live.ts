import type { GameInput, Position } from "./input";
import type { Move } from "./report";
import type { Review, ReviewOptions } from "./reviewer";

export interface PlayOptions {
  /** The seconds that the mover has left. */
  readonly clock?: number;
  /** The site's own lines for the position after the move. */
  readonly position?: Position;
  readonly signal?: AbortSignal;
}

interface Judges {
  judge(game: GameInput, signal?: AbortSignal): Promise<Move>;
  review(game: GameInput, options: ReviewOptions): Promise<Review[]>;
}

/** A game that is being played. Its calls are carried out in turn, and one that fails leaves it as it was. */
export class LiveGame {
  #game: Required<GameInput>;
  readonly #judges: Judges;
  #turn: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor({ tags = {}, fen = null, moves = [], clocks, positions }: Partial<GameInput>, judges: Judges) {
    const none = moves.map(() => null);
    this.#game = { tags, fen, moves, clocks: clocks ?? none, positions: positions ?? [...none, null] };
    this.#judges = judges;
  }

  get moves(): readonly string[] {
    return this.#game.moves;
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#turn.then(work);
    this.#turn = result.catch(() => {}); // its caller hears of that
    return result;
  }

  /** Adds a move in SAN or UCI, and gives its live verdict. */
  play(move: string, { clock, position, signal }: PlayOptions = {}): Promise<Move> {
    return this.#inTurn(async () => {
      const { moves, clocks, positions } = this.#game;
      const game = {
        ...this.#game,
        moves: [...moves, move],
        clocks: [...clocks, clock ?? null],
        positions: [...positions, position ?? null],
      };
      const verdict = await this.#judges.judge(game, signal);
      this.#game = game;
      return verdict;
    });
  }

  /** Undoes the last move, and says whether there was one. */
  takeBack(): Promise<boolean> {
    return this.#inTurn(async () => {
      const { moves, clocks, positions } = this.#game;
      if (moves.length === 0) return false;
      this.#game = { ...this.#game, moves: moves.slice(0, -1), clocks: clocks.slice(0, -1), positions: positions.slice(0, -1) };
      return true;
    });
  }

  /** Reviews the game so far, with the whole-game pass. */
  review(options: Omit<ReviewOptions, "onSkipped"> = {}): Promise<Review> {
    return this.#inTurn(async () => (await this.#judges.review(this.#game, options))[0] as Review);
  }
}
