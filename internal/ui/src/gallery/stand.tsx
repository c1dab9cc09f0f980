import type { ComponentChildren } from "preact";
import { Board, type Scene } from "../board/board";
import { origin, positionAfter, sideOf, target } from "../board/position";
import type { Replay } from "../board/replay";
import { ReplayButtons } from "../board/replay-buttons";
import type { Exhibit } from "./visit";

/** An exhibit after so many plies. At the start, its first move is an arrow in a colour that says nothing of it. */
export function sceneOf({ line: { fen, moves } }: Exhibit, plies: number): Scene {
  const shown = moves.slice(0, plies);
  return {
    position: positionAfter(fen, shown),
    last: shown.at(-1),
    facing: sideOf(moves[0]),
    arrows: plies === 0 ? [{ from: origin(moves[0]), to: target(moves[0]), color: "blue" }] : [],
  };
}

interface StandProps {
  scene: Scene;
  replay: Replay;
  /** The address of the exhibit after this one. */
  next: string;
  children: ComponentChildren;
  below?: ComponentChildren;
}

/** An exhibit that is open: its board, what is said of it, and the buttons that go through it. */
export function Stand({ scene, replay, next, children, below }: StandProps): ComponentChildren {
  return (
    <div class="table">
      <Board {...scene} />
      <div class="stack">
        <div class="card said">{children}</div>
        <div class="controls">
          <ReplayButtons replay={replay} />
          <a class="button" href={next}>
            Next card
          </a>
          <a class="button" href="#gallery">
            All cards
          </a>
        </div>
        {below}
      </div>
    </div>
  );
}
