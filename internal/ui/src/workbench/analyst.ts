import { type Step, uciOf } from "../board/position";
import { Lookup } from "../kit/lookup";
import type { Analyst, Judged, Standing } from "../viewer/analyst";
import { ask } from "./api";
import type { Judging } from "./shared";

/** How one review of a game judges, with what it knows of the players. */
type Judge = Judging & { readonly whiteRating?: number; readonly blackRating?: number };

interface PositionRequest {
  readonly fen: string;
  readonly moves: readonly string[];
  readonly typed?: readonly string[];
  readonly tags?: Readonly<Record<string, string>>;
}

export const askPosition = (request: PositionRequest, signal?: AbortSignal): Promise<Standing> =>
  ask<Standing>("/workbench/position", request, signal);

/** Asks the server about moves from a position. There is a judge for each review. */
export function analystFor(fen: string, judges: readonly Judge[]): Analyst {
  const standings = new Lookup<Standing>();
  const verdicts = new Lookup<Judged>();
  return {
    tasks: [standings, verdicts],
    standing(steps: readonly Step[]) {
      const moves = uciOf(steps);
      return standings.get(moves.join(), (signal) => askPosition({ fen, moves }, signal));
    },
    judged(steps, review) {
      const moves = uciOf(steps);
      return verdicts.get(`${review} ${moves}`, (signal) =>
        ask<Judged>("/workbench/judge", { ...judges[review], fen, moves }, signal),
      );
    },
    async read(steps, typed, signal) {
      return (await askPosition({ fen, moves: uciOf(steps), typed }, signal)).moves.slice(steps.length);
    },
  };
}
