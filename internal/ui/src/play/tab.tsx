// Play: move for both sides or against an opponent, with live commentary.

import { useSpeech } from "../board/spoken";
import "./play.css";
import type { ComponentChildren } from "preact";
import { ScoredBoard } from "../board/board";
import { labelsOf } from "../board/labels";
import { MoveField } from "../board/move-field";
import { positionAfter, turnAfter } from "../board/position";
import { VerdictCard } from "../board/verdict";
import { asOptions, Button, Earlier, Failure, Select } from "../kit/controls";
import { counted } from "../kit/words";
import type { Label, Verdict } from "../record";
import { awaiting } from "../viewer/analyst";
import { labelsFor, type Setup, type Tab } from "../workbench/tab";
import { chess960Start } from "./chess960";
import { Match, type Terms } from "./match";

const SIDES = [
  ["both", "Both sides"],
  ["White", "White"],
  ["Black", "Black"],
] as const;

const RATINGS = [800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400];

function Settings({ match }: { match: Match }): ComponentChildren {
  const { terms, next } = match;
  const { you, rating } = next;
  const ratings = [...new Set([...RATINGS, rating])].filter(Boolean).map((each) => [each, `Rated ${each}`] as const);
  const start = (fen: string): void => {
    match.start = fen;
    void match.newGame();
  };
  return (
    <div class="card stack settings small">
      <div class="row">
        <Select<Terms["you"]>
          name="you"
          label="You play"
          options={SIDES}
          value={you}
          choose={(side) => match.choose({ you: side })}
        />
        {you !== "both" && (
          <Select
            name="rating"
            label="Against"
            options={[...ratings, [0, "The engine"]]}
            value={rating}
            choose={(each) => match.choose({ rating: each })}
          />
        )}
        <Select
          name="rules"
          label="Philosophy"
          options={asOptions(match.ruleSets)}
          value={terms.rules}
          choose={(name) => match.commentBy(name)}
        />
      </div>
      {(you !== terms.you || rating !== terms.rating) && (
        <p role="status">That is for the next game. This one keeps its players.</p>
      )}
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          start(match.start);
        }}
      >
        <button type="submit">New game</button>
        {match.start && <Button onClick={() => start("")}>Usual start</Button>}
        <Button title="A new game from a random start position" onClick={() => start(chess960Start())}>
          Chess960
        </Button>
        <input
          name="fen"
          placeholder="Start position (FEN), optional"
          aria-label="Start position as FEN"
          value={match.start}
          onInput={(event) => {
            match.start = event.currentTarget.value;
          }}
        />
        <Earlier<Terms>
          label="Earlier games"
          discards={match.earlier}
          describe={({ moves }) => counted(Math.ceil(moves.length / 2), "move")}
          restore={(terms) => match.replace(terms, "The earlier game is back.")}
        />
      </form>
      <Failure task={match.errand} />
    </div>
  );
}

function statusOf({ board, playing, isOpponentsTurn, typing }: Match): string {
  if (!board) return "";
  if (board.standing?.ending) return board.standing.ending;
  if (!isOpponentsTurn) return `${turnAfter(board.fen, board.moves)} to move.`;
  if (playing.error) return "Your opponent could not move.";
  return `Your opponent is thinking…${typing.waiting.length > 0 ? ` Then you play ${typing.waiting.join(", then ")}.` : ""}`;
}

function Controls({ match }: { match: Match }): ComponentChildren {
  const { board, playing, analyst } = match;
  const isEmpty = match.terms.moves.length === 0;
  const failed = [playing, ...(analyst?.tasks ?? [])].find(({ error }) => error);
  return (
    <div class="card stack actions">
      <p class="turn" role="status">
        {statusOf(match)}
      </p>
      {failed && <Failure task={failed} again={() => match.goOn()} />}
      <MoveField typing={match.typing} after={board?.moves ?? []} play={(typed, signal) => match.playTyped(typed, signal)} />
      <div class="row small">
        <Button isOff={!match.canTakeBack} onClick={() => match.takeBack()}>
          Take back
        </Button>
        <Button
          onClick={() => {
            match.isFlipped = !match.isFlipped;
          }}
        >
          Flip
        </Button>
        <Button isOff={isEmpty} class={board?.standing?.ending && "primary"} onClick={() => match.review()}>
          Review the game
        </Button>
      </div>
    </div>
  );
}

function Table({ match, labels }: { match: Match; labels: readonly Label[] }): ComponentChildren {
  const speech = useSpeech();
  const { fen = "", moves = [] } = match.board ?? {};
  // The newest move stands first, and is the first to be judged.
  const newestFirst = moves.map((step, i) => ({ step, ply: i + 1 })).reverse();
  const verdicts = newestFirst.map(({ ply }): Verdict | undefined => match.analyst?.judged(moves.slice(0, ply), 0)?.verdict);
  const [last] = verdicts;
  return (
    <div class="table play">
      <ScoredBoard
        position={positionAfter(fen, moves)}
        facing={match.facing}
        last={moves.at(-1)}
        label={labelsOf(labels, last)[0]}
        arrows={last?.arrows}
        marks={last?.marks}
        score={verdicts.find(Boolean)}
        hand={match.hand}
        turn={match.turn}
      />
      <div class="beside">
        <Controls match={match} />
        <Settings match={match} />
        <ol class="commentary" aria-live="polite" aria-label="Commentary">
          {newestFirst.map(({ step, ply }, i) => (
            <li key={ply} class="card">
              <VerdictCard step={step} labels={labels} verdict={verdicts[i]} pending={awaiting(match.analyst, speech)} />
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

export function playTab(setup: Setup): Tab {
  const match = new Match(
    setup.rules.map(({ name }) => name),
    setup.hasLibrary,
  );
  return {
    open: (params) => match.open(params),
    address: () => match.address(),
    key: (key) => key === "Escape" && match.hand.drop(),
    draw: () => <Table match={match} labels={labelsFor(setup, match.terms.rules)} />,
  };
}
