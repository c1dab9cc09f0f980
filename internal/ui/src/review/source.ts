import { hashOf, navigate } from "../kit/address";
import { notify } from "../kit/notice";
import { Stored } from "../kit/stored";
import { Task } from "../kit/task";
import { ask, call, stream } from "../workbench/api";
import { NO_ENGINE } from "../workbench/shared";
import type { Setup } from "../workbench/tab";

export interface Account {
  readonly site: string;
  readonly user: string;
  readonly speed: string;
  readonly most: string;
}

interface FetchLine {
  readonly waiting?: string;
  readonly fetched?: { readonly pgn: string; readonly notes?: readonly string[] };
}

/** A file as the server has decoded it. */
interface Upload {
  readonly name: string;
  readonly pgn: string;
  readonly encoding: string;
}

const joined = (files: readonly Upload[]): string => files.map(({ pgn }) => pgn).join("\n\n");

const isLink = (text: string): boolean => /^(https?:\/|\S*(lichess\.org|chess\.com))\/\S+$/i.test(text.trim());

const isFEN = (text: string): boolean => /^([1-8pnbrqk]+\/){7}[1-8pnbrqk]+ [wb].*$/i.test(text.trim());

/** Where games come from: a text that is pasted, dropped or fetched. */
export class Source {
  readonly pgn = new Stored("pgn", "");
  readonly account = new Stored<Account>("account", { site: "lichess", user: "", speed: "", most: "5" });
  readonly #setup: Setup;
  readonly #chosen = new Stored<{ readonly rules?: readonly string[]; readonly effort?: string }>("judging", {});
  /** Those that the text came from. They are read apart, unless it has been edited since. */
  #files: readonly Upload[] = [];
  readonly task = new Task();
  /** What the task is doing, or waiting for. */
  doing = "";
  /** What was left out of the games. */
  notes: readonly string[] = [];

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  /** Those that were last chosen, as far as this server has them. */
  get rules(): readonly string[] {
    const offered = this.#setup.rules.map(({ name }) => name);
    return this.#chosen.value.rules?.filter((name) => offered.includes(name)) ?? offered.slice(0, 1);
  }

  set rules(rules: readonly string[]) {
    this.#chosen.value = { ...this.#chosen.value, rules };
  }

  get effort(): string {
    const { efforts, engineFault } = this.#setup;
    const offered = engineFault ? [NO_ENGINE] : [...efforts, NO_ENGINE];
    return [this.#chosen.value.effort, "standard", ...offered].find((effort) => effort && offered.includes(effort)) ?? "";
  }

  set effort(effort: string) {
    this.#chosen.value = { ...this.#chosen.value, effort };
  }

  /** Has the server decode each file, as the command line would. One that fails holds up no other. */
  async load(files: readonly File[]): Promise<void> {
    await this.#work("Reading the files…", async (signal) => {
      const loaded: Upload[] = [];
      for (const file of files) {
        try {
          loaded.push({ ...(await ask<Omit<Upload, "name">>("/workbench/decode", file, signal)), name: file.name });
        } catch (error) {
          if (signal.aborted || !(error instanceof Error)) throw error;
          this.notes = [...this.notes, `${file.name} is not loaded. ${error.message}`];
        }
      }
      if (loaded.length === 0) return;
      this.#files = loaded;
      this.#replace(joined(loaded), loaded.length === 1 ? "1 file is loaded." : `${loaded.length} files are loaded.`);
    });
  }

  async loadSample(): Promise<void> {
    await this.#work("Reading the game…", async (signal) =>
      this.#replace(await (await call("/sample.pgn", undefined, signal)).text(), "The sample game is loaded."),
    );
  }

  async fetchGames(): Promise<void> {
    const { site, user, speed, most } = this.account.value;
    await this.#work("", async (signal) => {
      const pgn = await this.#fetch({ site, user: user.trim(), max: Number(most), speeds: speed ? [speed] : [] }, signal);
      if (!pgn.trim()) throw new Error("That player has no such games.");
      this.#replace(pgn, "The games are fetched.");
    });
  }

  /** Hands the games to the server, and goes to their address. A bare position has no moves to review, and opens in Play. */
  async review(): Promise<void> {
    if (isFEN(this.pgn.value)) return navigate(hashOf("play", { fen: this.pgn.value.trim(), you: "both" }));
    await this.#work("Reading the games…", async (signal) => {
      const text = this.pgn.value;
      const pgn = isLink(text) ? await this.#fetch({ link: text.trim() }, signal) : text;
      const { games, notes } = await takeIn(pgn === joined(this.#files) ? this.#files : pgn, signal);
      this.notes = [...this.notes, ...notes];
      if (games.length > 0) navigate(hashOf("review", { games: games.join(), rules: this.rules.join(), effort: this.effort }));
    });
  }

  #work(doing: string, work: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    this.doing = doing;
    this.notes = [];
    return this.task.run(work);
  }

  async #fetch(request: object, signal: AbortSignal): Promise<string> {
    const fetching = "Fetching the games…";
    this.doing = fetching;
    for await (const { waiting, fetched } of stream<FetchLine>("/workbench/fetch", request, signal)) {
      this.doing = waiting ?? fetching;
      this.notes = fetched?.notes ?? [];
      if (fetched) return fetched.pgn;
    }
    throw new Error("The server stopped before the games had come.");
  }

  #replace(pgn: string, message: string): void {
    const before = this.pgn.value;
    this.pgn.value = pgn;
    const undo = (): void => {
      this.pgn.value = before;
    };
    notify(message, before.trim() && before !== pgn ? undo : undefined);
  }
}

/** Puts games into the library, and gives each its name for an address. */
export const takeIn = (games: string | readonly Upload[], signal: AbortSignal): Promise<{ games: string[]; notes: string[] }> =>
  ask("/workbench/games", typeof games === "string" ? { pgn: games } : { files: games }, signal);
