import type { Side } from "../board/position";
import { numberIn, type Params } from "../kit/address";
import { Latest } from "../kit/latest";
import { notify } from "../kit/notice";
import { Task } from "../kit/task";
import { download } from "../kit/transfer";
import { ask, call } from "../workbench/api";
import { type Filter, filterIn } from "./filter";
import { account, fromFile, intake, type Origin } from "./intake";
import { me } from "./names";

export interface Player {
  readonly name: string;
  readonly rating?: number;
}

/** These follow internal/workbench/library.go. */
export interface Listed {
  readonly id: number;
  readonly white: Player;
  readonly black: Player;
  readonly date: string;
  readonly speed: string;
  readonly result: string;
  readonly opening: string;
  readonly moves: number;
  /** The last position. */
  readonly fen?: string;
  readonly side?: Side;
  readonly outcome?: string;
}

export interface Listing {
  readonly games: readonly Listed[];
  readonly picked: number;
  readonly page: number;
  readonly pages: number;
  readonly speeds: readonly string[];
}

/** The Library tab: one page of the games that a filter picks. */
export class Shelf {
  filter: Filter = {};
  page = 1;
  /** How a game is reviewed when it is opened, as in an address. */
  judging: Params = {};
  readonly listings = new Latest(({ filter, page }: { filter: Filter; page: number; version: number }, signal) =>
    ask<Listing>("/workbench/library", { filter, page }, signal),
  );
  /** Removes a game, or writes an export. */
  readonly errand = new Task();

  get listing(): Listing | undefined {
    return this.listings.get({ filter: this.filter, page: this.page, version: me.version });
  }

  open(params: URLSearchParams): void {
    this.filter = filterIn(params);
    this.page = numberIn(params, "page") || 1;
    this.judging = Object.fromEntries([...params].filter(([key]) => key === "rules" || key === "effort"));
    me.refresh();
  }

  address(page = this.page): Params {
    return { ...this.filter, ...this.judging, page: page > 1 ? page : undefined };
  }

  narrow(filter: Filter): void {
    this.filter = filter;
    this.page = 1;
  }

  add(files: readonly File[]): void {
    void this.#take(files.map(fromFile));
  }

  sync(): void {
    const { site, user } = account.value;
    void this.#take([{ route: "library/sync", body: { site, user: user.trim() } }]);
  }

  /** It is not cancelled by the next, so each removal gets its Undo. */
  remove(game: number): void {
    void this.errand.run(async () => {
      const gone = await (await call("/workbench/library/remove", { game }).finally(() => me.refresh())).blob();
      notify(`Game ${game} is removed, with any puzzles from it.`, () => void intake.take([{ route: "games", body: gone }]));
    });
  }

  /** The JSON is all of the library, whatever the filter. */
  export(asJSON: boolean): void {
    void this.errand.run(async (signal) => {
      const file = await call("/workbench/library/export", { filter: asJSON ? {} : this.filter, asJSON }, signal);
      download(`kibitz-library-${new Date().toISOString().slice(0, 10)}.${asJSON ? "json" : "pgn"}`, await file.blob());
    });
  }

  async #take(origins: readonly Origin[]): Promise<void> {
    await intake.take(origins);
    if (intake.added.length > 0) notify(`${intake.added.join(". ")}.`);
  }
}
