import { Hand, type Turn } from "../board/hand";
import { numbered, other, type Side, type Step, turnAfter, uciOf } from "../board/position";
import { Typing } from "../board/typing";
import { hashOf, listIn, navigate, numberIn, type Params } from "../kit/address";
import { Discards } from "../kit/discards";
import { notify } from "../kit/notice";
import { Stored } from "../kit/stored";
import { Task } from "../kit/task";
import { takeIn } from "../review/source";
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
}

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

  constructor(readonly ruleSets: readonly string[]) {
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
    return { side, legal: this.isOpponentsTurn ? undefined : board.standing?.legal, play: (step) => this.#move(step) };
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
    };
    // An address from earlier in the game, as Back may give, leads to where that game has got to.
    const kept = this.#kept.value;
    const isOfKept = terms.moves.length > 0 ? holds(kept, terms) : terms.fen === "" && kept.fen === "";
    this.replace(isOfKept && kept.moves.length > terms.moves.length ? kept : terms, "Another game is set up.");
  }

  address(): Params {
    return { ...this.terms, moves: this.terms.moves.join() };
  }

  /** Goes on with the same game on other terms. */
  change(terms: Partial<Pick<Terms, "you" | "rating" | "rules">>): void {
    this.#set({ ...this.terms, ...terms });
  }

  /** The game stays as it is if the start position is refused. */
  async newGame(): Promise<void> {
    const fen = this.start.trim();
    await this.errand.run(async (signal) => {
      await askPosition({ fen, moves: [] }, signal);
      this.replace({ ...this.terms, fen, moves: [] }, "A new game is set up.");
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
    if (step && moves === this.terms.moves) this.#move(step);
  }

  /** Asks again for whatever has failed. */
  goOn(): void {
    for (const task of this.analyst?.tasks ?? []) task.cancel();
    this.#set(this.terms);
  }

  async review(): Promise<void> {
    const { fen, moves, you, rating, rules } = this.terms;
    const now = new Date();
    const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join(".");
    const players = you === "both" ? {} : { [you]: "You", [other(you)]: rating ? `A model rated ${rating}` : "The engine" };
    await this.errand.run(async (signal) => {
      const { pgn } = await askPosition({ fen, moves, tags: { Event: "Casual game", Date: date, ...players } }, signal);
      navigate(hashOf("review", { game: (await takeIn(pgn, signal)).games[0], rules, side: you === "both" ? undefined : you }));
    });
  }

  #move(step: Step): void {
    const { board } = this;
    if (!board) return;
    this.board = { fen: board.fen, moves: [...board.moves, numbered(board.fen, board.moves, step)] };
    this.#set({ ...this.terms, moves: uciOf(this.board.moves) });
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
