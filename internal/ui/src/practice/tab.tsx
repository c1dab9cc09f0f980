// Practice: puzzles from the user's own games.

import type { ComponentChildren } from "preact";
import { Board } from "../board/board";
import { MoveField } from "../board/move-field";
import { moveName, positionAfter } from "../board/position";
import { Refutation, replyArrows } from "../board/refutation";
import type { Replay } from "../board/replay";
import { ReplayButtons } from "../board/replay-buttons";
import { LineMoves, Motifs } from "../board/verdict";
import { hashOf } from "../kit/address";
import { Button, Failure } from "../kit/controls";
import { counted } from "../kit/words";
import { me } from "../library/names";
import { Names, needingLibrary, Sweeping } from "../library/parts";
import { reviewHash, type Setup } from "../workbench/tab";
import { Drill, type Practice, type Puzzle, solverOf } from "./drill";

interface Parts {
  drill: Drill;
  practice: Practice;
  setup: Setup;
}

const when = (time: string): string => new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

function Question({ drill, puzzle }: Parts & { puzzle: Puzzle }): ComponentChildren {
  const found = puzzle.line.moves[puzzle.played - 2];
  const reply = puzzle.line.moves[puzzle.played - 1];
  return (
    <>
      <h3>{puzzle.task}</h3>
      {drill.wrong ? (
        <>
          <p class="problem">{moveName(drill.wrong.step)} is not good enough. Try again.</p>
          <Refutation of={drill.wrong} />
        </>
      ) : (
        found &&
        reply && (
          <p>
            <span class="solved">{moveName(found)} is right.</span> The reply is {moveName(reply)}. Go on.
          </p>
        )
      )}
      {drill.hints.length > 0 && <p class="hint">{drill.hints.map(({ text }) => text).join(" ")}</p>}
      {!drill.help && <p class="muted">Any sound move is right. After a bad one or a hint, the puzzle counts as not solved.</p>}
    </>
  );
}

const ENDINGS = { "": "Solved.", some: "Solved, with help.", all: "That is the solution." };

function Solution({ drill, practice, setup, puzzle, replay }: Parts & { puzzle: Puzzle; replay: Replay }): ComponentChildren {
  const { instead, due, line, game, ply } = puzzle;
  return (
    <>
      <p>
        <span class="solved">{ENDINGS[drill.help]}</span> {due && <span class="muted">It comes back on {when(due)}.</span>}
      </p>
      <p class="muted">
        {practice.hasGame ? <a href={reviewHash(setup, { game, ply })}>{puzzle.origin}</a> : puzzle.origin}
        {` · rated ${puzzle.rating}`}
      </p>
      <LineMoves moves={line.moves.slice(1)} plies={replay.at - 1} show={(plies) => replay.go(plies + 1)} />
      {instead && <p>Your move is right too. The puzzle's own is {instead}.</p>}
      <p>{puzzle.moral}</p>
      <Motifs names={puzzle.tactics ?? []} />
    </>
  );
}

function Maker({ drill, practice: { puzzles, due, puzzle }, setup }: Parts): ComponentChildren {
  const { sweep } = drill;
  const isSpent = sweep.progress.finished && sweep.progress.allGames === 0;
  return (
    <div class="card stack small maker">
      <Sweeping sweep={sweep}>
        <div class="row spread">
          <span class="muted">
            {counted(puzzles, "puzzle")}, {due} due
          </span>
          {puzzle && (
            <Button key={puzzle.id} onClick={() => drill.remove()}>
              Remove this puzzle
            </Button>
          )}
          {puzzles > 0 && (
            <Button title="The costliest, six to a page, with their solutions" onClick={() => drill.saveSheet()}>
              Sheet to print
            </Button>
          )}
          <Button
            class={puzzles === 0 ? "primary" : undefined}
            isOff={Boolean(setup.engineFault) || me.isUnknown}
            onClick={() => drill.makePuzzles()}
          >
            Make puzzles from my games
          </Button>
        </div>
      </Sweeping>
      <Failure task={drill.saving} />
      {me.isUnknown && <p>Puzzles come from your own errors, so first say who you are.</p>}
      {me.isUnknown && <Names />}
      {setup.engineFault && <p class="muted">Making puzzles needs a chess engine: {setup.engineFault}</p>}
      {isSpent && (
        <p role="status">
          No game of yours in the <a href="#library">library</a> is left to make puzzles from.
        </p>
      )}
      {sweep.progress.finished && !isSpent && puzzles === 0 && (
        <p role="status">These games have no error of yours with one clear answer.</p>
      )}
    </div>
  );
}

function Table(parts: Parts & { puzzle: Puzzle }): ComponentChildren {
  const { drill, puzzle } = parts;
  const { shown, replay, hints, wrong } = drill;
  return (
    <div class="table">
      <Board
        position={positionAfter(puzzle.line.fen, shown)}
        last={shown.at(-1)}
        facing={solverOf(puzzle)}
        arrows={wrong ? replyArrows(wrong) : hints.at(-1)?.arrows}
        marks={hints.at(-1)?.marks}
        hand={drill.hand}
        turn={drill.turn}
        wake={() => {
          drill.again();
          return {
            position: positionAfter(puzzle.line.fen, drill.shown),
            turn: drill.turn,
            undone: wrong?.plies ? undefined : wrong?.step,
          };
        }}
      />
      <div class="stack">
        <div class="card said" aria-live="polite">
          {replay ? <Solution {...parts} replay={replay} /> : <Question {...parts} />}
          <Failure task={drill.asking} again={() => drill.load()} />
        </div>
        <div class="controls">
          {replay ? (
            <>
              <Button class="primary wide" onClick={() => drill.next()}>
                Next puzzle
              </Button>
              <ReplayButtons replay={replay} />
            </>
          ) : (
            [
              <Button key="hint" isOff={hints.length === puzzle.hints.length} onClick={() => drill.hint()}>
                Hint
              </Button>,
              <Button key="solution" onClick={() => drill.showSolution()}>
                Show the solution
              </Button>,
            ]
          )}
        </div>
        {!replay && <MoveField typing={drill.typing} after={shown} play={(typed, signal) => drill.playTyped(typed, signal)} />}
        <Maker {...parts} />
      </div>
    </div>
  );
}

function Rest({ practice: { soonest } }: Parts): ComponentChildren {
  if (!soonest) {
    return (
      <p class="card">
        There are no puzzles yet. They are made from the errors in your own games, in the <a href="#library">library</a>.
      </p>
    );
  }
  return (
    <p class="card">
      Nothing is due. The next puzzle comes back on {when(soonest.due)}.{" "}
      <a href={hashOf("practice", { puzzle: soonest.id })}>Try it now</a>
    </p>
  );
}

export const practiceTab = needingLibrary((setup) => {
  const drill = new Drill();
  return {
    open: (params) => drill.open(params),
    address: () => drill.address(),
    key: (key) => drill.key(key),
    draw() {
      const { practice, asking } = drill;
      const isOfAddress = practice?.puzzle?.id === (drill.address().puzzle || undefined);
      if (asking.error && !(practice && isOfAddress)) {
        return [<Failure task={asking} again={() => drill.load()} />, <a href="#practice">Go to the next puzzle</a>];
      }
      if (!practice) return undefined;
      const parts = { drill, practice, setup };
      return practice.puzzle ? <Table {...parts} puzzle={practice.puzzle} /> : [<Rest {...parts} />, <Maker {...parts} />];
    },
  };
});
