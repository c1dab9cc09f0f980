import { Stored } from "../kit/stored";
import { Task } from "../kit/task";
import { counted } from "../kit/words";
import { sentence, stream } from "../workbench/api";
import { me } from "./names";

/** These follow internal/workbench/intake.go. */
interface Taken {
  readonly games: readonly string[];
  readonly added?: string;
  readonly notes: readonly string[];
}

interface IntakeLine {
  readonly games: number;
  readonly waiting?: string;
  readonly taken?: Taken;
}

/** A place that games come from. Its name starts the notes about it. */
export interface Origin {
  readonly route: string;
  readonly body: object;
  readonly name?: string;
}

export const fromText = (text: string, isKept = true): Origin => ({
  route: isKept ? "games" : "games?kept=no",
  body: new Blob([text]),
});

export const fromFile = (file: File): Origin => ({ route: "games", body: file, name: file.name });

export interface Account {
  readonly site: string;
  readonly user: string;
  readonly speed: string;
  readonly most: string;
}

/** The one that was last fetched or synced, which need not be the user's. */
export const account = new Stored<Account>("account", { site: "lichess", user: "", speed: "", most: "5" });

/** Brings games in, and keeps what there is to say about that. */
export class Intake extends Task {
  /** What it is doing, or waiting for. */
  doing = "";
  /** What the library made of the games, and what was left out. */
  added: string[] = [];
  notes: string[] = [];

  /** Resolves to the games' refs. A file that fails holds up no other. */
  async take(origins: readonly Origin[]): Promise<string[]> {
    const games: string[] = [];
    this.clear();
    const isDone = await this.run(async (signal) => {
      for (const origin of origins) {
        const named = (note: string): string => (origin.name ? `${origin.name}: ${note}` : sentence(note));
        const taken = await this.#from(origin, signal).catch((error: Error): Taken => {
          if (signal.aborted || !origin.name) throw error;
          return { games: [], notes: [error.message] };
        });
        games.push(...taken.games);
        this.notes.push(...taken.notes.map(named));
        if (taken.added) this.added.push(named(taken.added));
      }
    });
    me.refresh();
    return isDone ? [...new Set(games)] : [];
  }

  clear(): void {
    this.added = [];
    this.notes = [];
  }

  async #from({ route, body, name }: Origin, signal: AbortSignal): Promise<Taken> {
    const doing = body instanceof Blob ? `Reading ${name ?? "the games"}…` : "Fetching the games…";
    this.doing = doing;
    for await (const { games, waiting, taken } of stream<IntakeLine>(`/workbench/${route}`, body, signal)) {
      this.doing = waiting ?? (games > 0 ? `${doing} ${counted(games, "game")} so far.` : doing);
      if (taken) return taken;
    }
    throw new Error("The server stopped before the games had come.");
  }
}

/** Review and Library share it, since games that come in by one may be shown in the other. */
export const intake = new Intake();
