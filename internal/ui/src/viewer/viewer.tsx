// One reviewed game. Its parts stand in the order of the Tab key, and the stylesheet lays them out.

import { MoveField } from "../board/move-field";
import { Button, Choice, Failure, IconButton } from "../kit/controls";
import type { Child } from "../kit/jsx-runtime";
import { copy } from "../kit/transfer";
import { Comment } from "./comment";
import { Explanation } from "./explain";
import { titleOf } from "./game";
import { Graph } from "./graph";
import { MoveList } from "./moves";
import { RetryButtons, RetryCard } from "./retry-card";
import { Stage } from "./stage";
import type { Study } from "./study";
import { Summary } from "./summary";

function GameButtons({ study }: { study: Study }): Child {
  const { nextMoment, story } = study;
  return (
    <>
      <Button
        class="primary wide"
        data-heir=""
        isOff={story.moments.length === 0}
        title="N"
        onclick={() => study.go(nextMoment?.ply ?? 0)}
      >
        {nextMoment || story.moments.length === 0 ? "Next key moment" : "Back to the story"}
      </Button>
      <IconButton icon="first" label="Start" onclick={() => study.go(0)} />
      <IconButton icon="back" label="Previous move" onclick={() => study.step(-1)} />
      <IconButton icon="forward" label="Next move" onclick={() => study.step(1)} />
      <IconButton icon="last" label="End" onclick={() => study.go(study.game.moves.length)} />
    </>
  );
}

function Panel({ study }: { study: Study }): Child {
  return (
    <div class="card tabs">
      <Choice<Study["panel"]>
        label="Panel"
        options={[
          ["moves", "Moves"],
          ["explain", "Explain"],
        ]}
        value={study.panel}
        choose={(panel) => {
          study.panel = panel;
        }}
      />
      {study.panel === "moves" ? (
        <MoveList study={study} />
      ) : (
        <section class="explain" aria-label="Explanation">
          <Explanation study={study} />
        </section>
      )}
    </div>
  );
}

interface ViewerProps {
  study: Study;
  /** The hash of a link to what is shown. */
  link?: string;
  /** A way back to where the game came from. */
  back?: Child;
  /** Further buttons for the position, and for the game. */
  tools?: Child;
  exports?: Child;
}

export function Viewer({ study, link, back, tools, exports }: ViewerProps): Child {
  const { game, retry, fen } = study;
  const { analyst } = study.surroundings;
  const stage = <Stage study={study} />; // first, so that the move on the board is the first to be judged
  const failed = [study.arriving, ...(analyst?.tasks ?? [])].filter(({ error }) => error);
  const goOn = (): void => {
    for (const task of failed) task.cancel();
  };
  return (
    <section class="viewer">
      <div class="controls">
        {retry ? <RetryButtons study={study} retry={retry} /> : <GameButtons study={study} />}
        <IconButton icon="flip" label="Flip the board" onclick={() => study.flip()} />
      </div>
      <div class="entry">
        {(retry ? retry.question : analyst) && (
          <MoveField
            typing={study.typing}
            placeholder={retry ? undefined : "Try a move, such as Nf3"}
            play={(typed, signal) => study.playTyped(typed, signal)}
          />
        )}
      </div>
      {stage}
      <div class="side">
        <div class="card comment" aria-live="polite" watch={study.path.at(-1)} effect={(card) => card.scrollTo(0, 0)}>
          {failed[0] && <Failure task={failed[0]} again={study.arriving.error ? undefined : goOn} />}
          {retry ? <RetryCard study={study} retry={retry} /> : <Comment study={study} />}
        </div>
        {!retry && <Panel study={study} />}
      </div>
      <div class="tools row small">
        <Button
          isOff={retry !== undefined}
          onclick={() => {
            study.resumeRetry();
            scrollTo(0, 0);
          }}
        >
          Retry my mistakes
        </Button>
        {tools}
        <Button isOff={!fen} onclick={() => fen && copy("The position", fen)}>
          Copy FEN
        </Button>
        {link && <Button onclick={() => copy("The link", new URL(link, location.href).href)}>Link</Button>}
      </div>
      <div class="heading">
        <div>
          <h2>
            {titleOf(game)}
            <span class="result-tag">{game.result}</span>
          </h2>
          <p class="muted">{game.occasion}</p>
        </div>
        <div class="row">
          {game.reviews.length > 1 && (
            <Choice
              label="Philosophy"
              options={game.reviews.map(({ rules }, i) => [i, rules] as const)}
              value={study.chosen}
              choose={(chosen) => {
                study.chosen = chosen;
                study.go(study.ply, study.line);
              }}
            />
          )}
          {back}
        </div>
      </div>
      <div class="graph-part stack">
        <Graph study={study} />
        {exports}
      </div>
      <Summary study={study} />
    </section>
  );
}
