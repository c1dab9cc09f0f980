import type { Side } from "../board/position";
import { numberIn, type Params } from "../kit/address";
import { Latest } from "../kit/latest";
import { notify } from "../kit/notice";
import { Task } from "../kit/task";
import { ask } from "../workbench/api";
import { type Filter, filterIn } from "./filter";
import { type Identity, Naming } from "./names";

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

export interface Listing extends Identity {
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
  readonly listings = new Latest((request: { filter: Filter; page: number }, signal) =>
    ask<Listing>("/workbench/library", request, signal),
  );
  readonly naming = new Naming(() => this.listings.refresh());
  /** The game that the user is being asked about removing. */
  doomed: number | undefined;
  readonly removing = new Task();

  get listing(): Listing | undefined {
    return this.listings.get({ filter: this.filter, page: this.page });
  }

  open(params: URLSearchParams): void {
    this.filter = filterIn(params);
    this.page = numberIn(params, "page") || 1;
    this.doomed = undefined;
    this.listings.refresh();
  }

  address(page = this.page): Params {
    return { ...this.filter, page: page > 1 ? page : undefined };
  }

  narrow(filter: Filter): void {
    this.filter = filter;
    this.page = 1;
  }

  async remove(game: number): Promise<void> {
    await this.removing.run(async (signal) => {
      await ask("/workbench/library/remove", { game }, signal);
      notify(`Game ${game} is removed.`);
    });
    this.listings.refresh();
  }
}
