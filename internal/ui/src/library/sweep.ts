import { Task } from "../kit/task";
import { stream } from "../workbench/api";

/** This follows sweepProgress in internal/workbench/sweep.go. */
interface SweepLine {
  readonly moves: number;
  readonly allMoves: number;
  readonly games: number;
  readonly allGames: number;
  readonly skipped?: string;
  readonly finished?: boolean;
}

const NOT_BEGUN: SweepLine = { moves: 0, allMoves: 0, games: 0, allGames: 0 };

/** A review of many of the library's games. The server keeps each as it is done, so one that is cut off can go on. */
export class Sweep extends Task {
  progress = NOT_BEGUN;
  /** Why each game that was left out was. */
  skipped: string[] = [];

  /** onGame hears of each game that is done, and of the end. */
  async start(path: string, request: object, onGame: () => void): Promise<void> {
    this.progress = NOT_BEGUN;
    this.skipped = [];
    await this.run(async (signal) => {
      for await (const line of stream<SweepLine>(path, request, signal)) {
        if (line.games > this.progress.games) onGame();
        if (line.skipped) this.skipped.push(line.skipped);
        this.progress = line;
      }
      if (!this.progress.finished) throw new Error("The server stopped before the games were done.");
    });
    onGame();
  }
}
