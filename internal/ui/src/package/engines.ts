// The site's chess engines, which are lent to the worker a link at a time.

import type { ToWorker } from "./messages";

/** Anything that speaks UCI as Stockfish's web workers do. It may hand `onmessage` an event, or the text itself. */
export interface Engine {
  postMessage(command: string): void;
  onmessage?: ((event: never) => unknown) | null;
  onerror?: ((event: never) => unknown) | null;
  terminate?(): unknown;
}

/** One chess engine, a pool of them, or functions that start one each, and another if that dies. */
export type Engines = Engine | (() => Engine) | readonly (Engine | (() => Engine))[];

class Seat {
  /** The link that it serves, or 0. */
  link = 0;
  /** It has failed, or has not answered the last thing that it was asked. */
  isSilent = false;
  readonly #source: Engine | (() => Engine);
  readonly #tell: (message: ToWorker) => void;
  #engine: Engine | undefined;
  #giveBack = (): void => {};
  #isSearching = false;
  /** Commands wait here until the search of an earlier link has ended. */
  #held: string[] | undefined;

  constructor(source: Engine | (() => Engine), tell: (message: ToWorker) => void) {
    this.#source = source;
    this.#tell = tell;
  }

  get isOwn(): boolean {
    return typeof this.#source === "function";
  }

  get isLost(): boolean {
    return this.isSilent && this.link === 0 && !this.isOwn;
  }

  attach(link: number): void {
    if (this.isSilent && this.isOwn) this.release();
    this.link = link;
    this.#held = this.#isSearching ? [] : undefined;
    this.#guarded(() => this.#engine ?? this.#take(typeof this.#source === "function" ? this.#source() : this.#source));
  }

  #take(engine: Engine): void {
    const { onmessage, onerror } = engine;
    this.#engine = engine;
    this.#giveBack = () => Object.assign(engine, { onmessage, onerror });
    engine.onmessage = (event: string | { readonly data: unknown }) =>
      this.#hear(String(typeof event === "string" ? event : event.data));
    engine.onerror = (event: { readonly message?: string }) => this.#die(event.message ?? "its worker has failed");
  }

  #hear(text: string): void {
    const hasEnded = /^bestmove/m.test(text);
    const held = this.#held;
    if (hasEnded) this.#isSearching = false;
    if (hasEnded || /^(uciok|readyok)/m.test(text)) this.isSilent = false;
    if (!held && this.link) this.#tell({ kind: "heard", id: this.link, text });
    if (!held || !hasEnded) return;
    this.#held = undefined;
    for (const command of held) this.say(command);
  }

  #die(why: string): void {
    this.isSilent = true;
    this.#isSearching = false;
    if (this.link) this.#tell({ kind: "died", id: this.link, text: why });
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#die(error instanceof Error ? error.message : String(error));
    }
  }

  say(command: string): void {
    if (this.#held) {
      this.#held.push(command);
      return;
    }
    this.#isSearching ||= command.startsWith("go");
    this.isSilent ||= /^(go|uci$|isready)/.test(command);
    this.#guarded(() => this.#engine?.postMessage(command));
  }

  detach(): void {
    if (this.#held) this.#isSearching = false; // it has been waited for in vain
    this.link = 0;
    this.#held = undefined;
    if (this.#isSearching) this.say("stop");
  }

  /** Ends a chess engine that was started here, and leaves the site's own as it was. */
  release(): void {
    this.detach();
    this.#giveBack();
    if (this.isOwn) this.#engine?.terminate?.();
    this.#engine = undefined;
    this.#isSearching = false;
  }
}

export class Pool {
  readonly #seats: readonly Seat[];
  readonly #tell: (message: ToWorker) => void;

  constructor(engines: Engines | undefined, tell: (message: ToWorker) => void) {
    const sources = [engines ?? []].flat();
    if (sources.some((source) => typeof source !== "function" && typeof source?.postMessage !== "function")) {
      throw new TypeError("An engine needs postMessage and onmessage, as a Worker has them.");
    }
    this.#seats = sources.map((source) => new Seat(source, tell));
    this.#tell = tell;
  }

  /** How many can be counted on. If all have been lost, each gets another try. */
  get size(): number {
    return this.#seats.filter((seat) => !seat.isLost).length || this.#seats.length;
  }

  link(id: number): void {
    const free = this.#seats.filter((seat) => seat.link === 0);
    const seat = free.find(({ isSilent }) => !isSilent) ?? free[0];
    if (seat) seat.attach(id);
    else this.#tell({ kind: "died", id, text: "every engine is busy" });
  }

  say(id: number, commands: string): void {
    const seat = this.#seats.find(({ link }) => link === id);
    for (const command of commands.trimEnd().split("\n")) seat?.say(command);
  }

  unlink(id: number): void {
    this.#seats.find(({ link }) => link === id)?.detach();
  }

  release(): void {
    for (const seat of this.#seats) seat.release();
  }
}
