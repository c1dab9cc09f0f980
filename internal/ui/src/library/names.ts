import { changed } from "../kit/changes";
import { Latest } from "../kit/latest";
import { Task } from "../kit/task";
import { ask } from "../workbench/api";

/** Who the user is, and who else plays in many of the games. */
export interface Identity {
  readonly names: readonly string[];
  readonly others: readonly string[];
}

const ROUTE = "/workbench/library/me";

export const askIdentity = (signal: AbortSignal): Promise<Identity> => ask<Identity>(ROUTE, {}, signal);

/** The user's names, which the library keeps. Nothing but `add` and `forget` changes them. */
class Me extends Task {
  typed = "";
  /** It rises whenever the names or the games may have changed, so that a question which holds it is asked again. */
  version = 0;
  readonly #asking = new Latest((_: number, signal) => askIdentity(signal));

  get identity(): Identity | undefined {
    return this.#asking.get(this.version);
  }

  get isUnknown(): boolean {
    return this.identity?.names.length === 0;
  }

  /** Whether the first answer is on its way. */
  get isAwaited(): boolean {
    return !this.identity && !this.#asking.error;
  }

  refresh(): void {
    this.version++;
    changed();
  }

  add(name: string): void {
    this.#change({ add: name });
  }

  forget(name: string): void {
    this.#change({ forget: name });
  }

  #change(change: object): void {
    void this.run(async (signal) => {
      this.#asking.forget(await ask<Identity>(ROUTE, change, signal));
      this.typed = "";
      this.refresh();
    });
  }
}

export const me = new Me();
