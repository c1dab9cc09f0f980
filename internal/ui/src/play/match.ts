import { Hand, type Turn } from "../board/hand";
import { numbered, other, type Side, type Step, turnAfter, uciOf } from "../board/position";
import { Typing } from "../board/typing";
import { hashOf, listIn, navigate, numberIn, type Params } from "../kit/address";
import { Discards } from "../kit/discards";
import { dismissNotices, notify } from "../kit/notice";
import { Stored } from "../kit/stored";
import { Task } from "../kit/task";
import { fromText, Intake } from "../library/intake";
import { askIdentity } from "../library/names";
import type { Analyst, Standing } from "../viewer/analyst";
import { analystFor, askPosition } from "../workbench/analyst";
import { ask } from "../workbench/api";

/** All that makes a game in Play what it is. */
export interface Terms {
  /** "" for the usual start. */
  readonly fen: string;
  readonly moves: readonly string[];
  readonly you: Side | "both";
  /** The opponent's, or 0 for the chess engine's own strength. */
  readonly rating: number;
  readonly rules: string;
  /** When its first move was made, in milliseconds. The library tells it from others by that. */
  readonly begun?: number;
}

export type Opponents = Pick<Terms, "you" | "rating">;

/** Reports whether a game goes through all of another. */
const holds = (whole: Terms, part: Terms): boolean =>
  part.moves.every((move, i) => whole.fen === part.fen && move === whole.moves[i]);

/** A casual game, with live commentary. */
export class Match {
  readonly #kept: Stored<Terms>;
  readonly earlier = new Discards<Terms>("play", holds);
  #terms: Terms;
  /** The game on the board. It takes a move at once, and has no legal moves until the server has seen it. */
  board: { readonly fen: string; readonly moves: readonly Step[]; readonly standing?: Standing } | undefined;
  analyst: Analyst | undefined;
  #analystKey = "";
  /** What has been chosen for the next game. */
  #chosen: Partial<Opponents> = {};
  /** The start position that is being typed. */
  start = "";
  isFlipped = false;
  readonly hand = new Hand();
  readonly typing = new Typing();
  /** Brings the board up to the terms, and has the opponent move. */
  readonly playing = new Task();
  /** Starts a game, or hands it to Review. */
  readonly errand = new Task();
  /** Those who wait for the user's turn. */
  #waiting: (() => void)[] = [];

  constructor(
    readonly ruleSets: readonly string[],
    readonly hasLibrary: boolean,
  ) {
    this.#kept = new Stored<Terms>("play", { fen: "", moves: [], you: "both", rating: 0, rules: "" });
    this.#terms = this.#kept.value;
  }

  get terms(): Terms {
    return this.ruleSets.includes(this.#terms.rules) ? this.#terms : { ...this.#terms, rules: this.ruleSets[0] ?? "" };
  }

  get facing(): Side {
    const side = this.terms.you === "Black" ? "Black" : "White";
    return this.isFlipped ? other(side) : side;
  }

  get isOpponentsTurn(): boolean {
    const { board, terms } = this;
    return board !== undefined && !board.standing?.ending && terms.you === other(turnAfter(board.fen, board.moves));
  }

  /** A move can be begun, and even finished, before it is the user's turn. */
  get turn(): Turn | undefined {
    const { board, terms } = this;
    if (!board || board.standing?.ending) return undefined;
    const side = terms.you === "both" ? turnAfter(board.fen, board.moves) : terms.you;
    return { side, legal: this.isOpponentsTurn ? undefined : board.standing?.legal, play: (step) => this.#play(step) };
  }

  open(params: URLSearchParams): void {
    const you = params.get("you");
    if (you === null) {
      this.#set(this.#kept.value);
      return;
    }
    const rating = params.has("rating") ? numberIn(params, "rating") : this.terms.rating;
    const terms: Terms = {
      fen: params.get("fen") ?? "",
      moves: listIn(params, "moves"),
      you: you === "White" || you === "Black" ? you : "both",
      rating,
      rules: params.get("rules") ?? this.terms.rules,
      begun: numberIn(params, "begun") || undefined,
    };
    // An address from earlier in the game, as Back may give, leads to where that game has got to.
    const kept = this.#kept.value;
    const isOfKept = terms.moves.length > 0 ? holds(kept, terms) : terms.fen === "" && kept.fen === "";
    this.replace(
      isOfKept && kept.moves.length > 0 && kept.moves.length >= terms.moves.length ? kept : terms,
      "Another game is set up.",
    );
  }

  address(): Params {
    return { ...this.terms, moves: this.terms.moves.join() };
  }

  get next(): Opponents {
    const { you, rating } = this.terms;
    return { you, rating, ...this.#chosen };
  }

  /** A game that has a move keeps its players. */
  choose(part: Partial<Opponents>): void {
    this.#chosen = { ...this.#chosen, ...part };
    if (this.terms.moves.length > 0) return;
    this.#set({ ...this.terms, ...this.next });
    this.#chosen = {};
  }

  /** The commentary is no part of the game, and changes at once. */
  commentBy(rules: string): void {
    this.#set({ ...this.terms, rules });
  }

  /** The game stays as it is if the start position is refused. */
  async newGame(): Promise<void> {
    const fen = this.start.trim();
    await this.errand.run(async (signal) => {
      await askPosition({ fen, moves: [] }, signal);
      this.replace({ ...this.terms, ...this.next, fen, moves: [], begun: undefined }, "A new game is set up.");
      this.#chosen = {};
    });
  }

  /** The plies since the user's last move, with that move. */
  get #lastTurn(): number {
    const { board, terms } = this;
    return board && terms.you === turnAfter(board.fen, board.moves) ? 2 : 1;
  }

  get canTakeBack(): boolean {
    return this.terms.moves.length >= this.#lastTurn;
  }

  takeBack(): void {
    this.replace({ ...this.terms, moves: this.terms.moves.slice(0, -this.#lastTurn) }, "The move is taken back.");
  }

  /** A move that is typed while the opponent thinks is read once it has moved. */
  async playTyped(typed: string, signal: AbortSignal): Promise<void> {
    if (this.playing.isRunning || this.isOpponentsTurn) await new Promise<void>((resume) => this.#waiting.push(resume));
    signal.throwIfAborted();
    const { fen, moves } = this.terms;
    if (this.board?.standing?.ending) throw new Error("The game is over.");
    const step = (await askPosition({ fen, moves, typed: [typed] }, signal)).moves.at(-1);
    if (moves !== this.terms.moves)
      await this.playTyped(typed, signal); // a move on the board came first
    else if (step) this.#play(step);
  }

  /** Asks again for whatever has failed. */
  goOn(): void {
    for (const task of this.analyst?.tasks ?? []) task.cancel();
    this.#set(this.terms);
  }

  /** Only a game that is over goes into the library, under the user's name. */
  async review(): Promise<void> {
    const { fen, moves, you, rating, rules, begun = Date.now() } = this.terms;
    const day = new Date(begun);
    const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => String(part).padStart(2, "0")).join(".");
    await this.errand.run(async (signal) => {
      const [name = "You"] = this.hasLibrary ? (await askIdentity(signal)).names : [];
      const players = you === "both" ? {} : { [you]: name, [other(you)]: rating ? `A model rated ${rating}` : "The engine" };
      const tags = { Event: "Casual game", Date: date, GameId: `kibitz-${begun}`, ...players };
      const { pgn, ending } = await askPosition({ fen, moves, tags }, signal);
      const intake = new Intake();
      const [game] = await intake.take([fromText(pgn, ending !== undefined)]);
      if (!game) throw new Error(intake.error);
      navigate(hashOf("review", { game, rules, side: you === "both" ? undefined : you }));
    });
  }

  /** The user's own move. An Undo from before it would throw it away. */
  #play(step: Step): void {
    dismissNotices();
    this.#move(step);
  }

  #move(step: Step): void {
    const { board } = this;
    if (!board) return;
    this.board = { fen: board.fen, moves: [...board.moves, numbered(board.fen, board.moves, step)] };
    this.#set({ ...this.terms, moves: uciOf(this.board.moves), begun: this.terms.begun ?? Date.now() });
  }

  /** Moves that this loses can be had back. */
  replace(terms: Terms, message: string): void {
    const before = this.#kept.value;
    if (!holds(terms, before)) notify(message, () => this.replace(before, "The other game is back."));
    this.hand.drop();
    this.typing.cancel();
    this.start = terms.fen;
    if (this.board) this.board = { ...this.board, standing: undefined };
    this.#set(terms);
  }

  #set(terms: Terms): void {
    const before = this.#kept.value; // which another of the browser's tabs may have played
    const isTakeBack = holds(before, terms) && terms.moves.length >= Math.max(1, before.moves.length - 2);
    if (!holds(terms, before) && !isTakeBack) this.earlier.add(before);
    this.#kept.value = this.#terms = terms;
    void this.playing.run(async (signal) => {
      const { fen, moves, rating, rules } = this.terms;
      const standing = await askPosition({ fen, moves }, signal);
      this.board = { fen: standing.fen, moves: standing.moves, standing };
      if (this.#analystKey !== standing.fen + rules) this.analyst = analystFor(standing.fen, [{ rules: [rules] }]);
      this.#analystKey = standing.fen + rules;
      if (this.isOpponentsTurn) this.#move(await ask<Step>("/workbench/reply", { fen, moves, rating }, signal));
      else for (const resume of this.#waiting.splice(0)) resume();
    });
  }
}
