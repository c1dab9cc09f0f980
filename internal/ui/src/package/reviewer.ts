import type { Game as GameRecord } from "../record";
import { Channel, type Store } from "./channel";
import type { Engines } from "./engines";
import type { GameInput, MoveInput } from "./input";
import { LiveGame } from "./live";
import { KibitzError, type Progress, type Spawn, type ToWorker } from "./messages";
import type { Game, Move } from "./report";

export interface Rules {
  /** The name of a built-in rule set, or the text of a rule file. The default is "kibitz". */
  readonly rules?: string;
  /** The texts of the files that it extends or uses, by their names. */
  readonly packs?: Readonly<Record<string, string>>;
  /** Other values for its params. */
  readonly params?: Readonly<Record<string, number | boolean | string>>;
}

export interface ReviewerOptions extends Rules {
  /** Without one, the scores in the input are the evidence. */
  readonly engine?: Engines;
  readonly store?: Store;
}

export interface CallOptions {
  readonly effort?: "quick" | "standard" | "deep";
  /** The deepest search, in place of the effort's. */
  readonly depth?: number;
  readonly signal?: AbortSignal;
}

export interface ReviewOptions extends CallOptions {
  readonly onProgress?: (progress: Progress) => void;
  /** If this is given, a game that cannot be reviewed goes here, and the others go on. Otherwise it fails the call. */
  readonly onSkipped?: (error: KibitzError) => void;
  /** Judges as a game in play: with no hindsight, and no whole-game pass. */
  readonly live?: boolean;
  /** Keeps how each verdict was reached, for the Explain panel of <kibitz-review>. */
  readonly explain?: boolean;
}

/** A line of `kibitz review --format json`. Its `record` is what <kibitz-review> shows, and is left out of its JSON. */
export interface Review extends Game {
  readonly record: GameRecord;
}

function reviewOf(value: unknown): Review {
  const { report, record } = value as { report: Game; record: string };
  let parsed: GameRecord | undefined;
  return Object.defineProperty(report, "record", {
    get: (): GameRecord | undefined => (parsed ??= JSON.parse(record)),
  }) as Review;
}

export class Reviewer {
  readonly #channel: Channel;

  private constructor(channel: Channel) {
    this.#channel = channel;
  }

  /** @internal */
  static async create(spawn: Spawn, { engine, store, ...rules }: ReviewerOptions): Promise<Reviewer> {
    const reviewer = new Reviewer(new Channel({ ...(await import("./program.js")), spawn }, engine, store));
    try {
      await reviewer.setRules(rules);
      return reviewer;
    } catch (error) {
      await reviewer.close();
      throw error;
    }
  }

  /** Changes the rules for the calls that follow. If they are faulty, the old ones stay. */
  async setRules({ rules = "kibitz", packs, params = {} }: Rules): Promise<void> {
    const settings = Object.entries(params).map(([name, value]) => `${name}=${value}`);
    const request: ToWorker = { kind: "rules", text: rules, packs, settings };
    await this.#channel.call(request);
    this.#channel.rules = request;
  }

  /** Reviews PGN, or games as objects or JSON. */
  async review(games: string | GameInput | readonly GameInput[], options: ReviewOptions = {}): Promise<Review[]> {
    if (typeof games !== "string" && (typeof games !== "object" || games === null)) {
      throw new KibitzError("Give PGN as a text, or games as objects with their moves.");
    }
    const { effort, depth, live, explain, signal, onProgress, onSkipped } = options;
    const text = typeof games === "string" ? games : JSON.stringify(games);
    const reviews: Review[] = [];
    await this.#channel.call({ kind: "review", text, effort, depth, live, explain, maySkip: !!onSkipped }, signal, (message) => {
      if (message.kind === "game") reviews.push(reviewOf(message.value));
      else if (message.kind === "progress") onProgress?.(message.value as Progress);
      else onSkipped?.(new KibitzError(message.text ?? ""));
    });
    return reviews;
  }

  /** Judges one move, as `kibitz classify` does. */
  async classify(move: MoveInput, { effort, depth, signal }: CallOptions = {}): Promise<Move> {
    return (await this.#channel.call({ kind: "classify", text: JSON.stringify(move), effort, depth }, signal)) as Move;
  }

  /** Follows a game as it is played, from any moves so far. */
  follow(start: Partial<GameInput> = {}, { effort, depth }: Omit<CallOptions, "signal"> = {}): LiveGame {
    return new LiveGame(start, {
      judge: async (game, signal) =>
        (await this.#channel.call({ kind: "play", text: JSON.stringify(game), effort, depth }, signal)) as Move,
      review: (game, options) => this.review(game, { effort, depth, ...options }),
    });
  }

  /** Fails the calls under way, and ends the worker. A chess engine that the site has started is left running. */
  async close(): Promise<void> {
    this.#channel.close();
  }
}
