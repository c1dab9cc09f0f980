// One reviewed game. Its parts stand in the order of the Tab key, and the stylesheet lays them out.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { MoveField } from "../board/move-field";
import { Spoken } from "../board/spoken";
import { Button, Choice, Failure, IconButton } from "../kit/controls";
import { isPrinting } from "../kit/printing";
import { useElement } from "../kit/screen";
import { copy } from "../kit/transfer";
import { Comment } from "./comment";
import { Explanation } from "./explain";
import { occasionOf, titleOf } from "./game";
import { Graph } from "./graph";
import { Handout } from "./handout";
import { MoveList } from "./moves";
import { RetryButtons, RetryCard } from "./retry-card";
import { Stage } from "./stage";
import type { Study } from "./study";
import { Summary } from "./summary";

function GameButtons({ study }: { study: Study }): ComponentChildren {
  const { nextMoment, story, speech } = study;
  return (
    <>
      <Button class="primary wide" isOff={story.moments.length === 0} title="N" onClick={() => study.go(nextMoment?.ply ?? 0)}>
        {speech.say(nextMoment || story.moments.length === 0 ? "nextMoment" : "backToStory")}
      </Button>
      <IconButton icon="first" label={speech.say("start")} onClick={() => study.go(0)} />
      <IconButton icon="back" label={speech.say("previousMove")} onClick={() => study.step(-1)} />
      <IconButton icon="forward" label={speech.say("nextMove")} onClick={() => study.step(1)} />
      <IconButton icon="last" label={speech.say("end")} onClick={() => study.go(study.game.moves.length)} />
    </>
  );
}

function Panel({ study }: { study: Study }): ComponentChildren {
  const { speech } = study;
  return (
    <div class="card tabs">
      <Choice<Study["panel"]>
        label={speech.say("panel")}
        options={[
          ["moves", speech.say("moves")],
          ["explain", speech.say("explain")],
        ]}
        value={study.panel}
        choose={(panel) => {
          study.panel = panel;
        }}
      />
      {study.panel === "moves" ? (
        <MoveList study={study} />
      ) : (
        <section class="explain" aria-label={speech.say("explanation")}>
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
  back?: ComponentChildren;
  /** Stands beside the choice of a side. */
  claim?: ComponentChildren;
  /** Further buttons for the position, and for the game. */
  tools?: ComponentChildren;
  exports?: ComponentChildren;
}

export function Viewer(props: ViewerProps): ComponentChildren {
  return (
    <Spoken.Provider value={props.study.speech}>
      <Layout {...props} />
      {isPrinting() && <Handout study={props.study} />}
    </Spoken.Provider>
  );
}

function Layout({ study, link, back, claim, tools, exports }: ViewerProps): ComponentChildren {
  const { game, retry, fen, speech } = study;
  const { analyst } = study.surroundings;
  const comment = useElement<HTMLDivElement>((card) => card.scrollTo(0, 0), study.path.at(-1));
  const whole = useRef<HTMLElement>(null);
  const failed = [study.arriving, ...(analyst?.tasks ?? [])].filter(({ error }) => error);
  const goOn = (): void => {
    for (const task of failed) task.cancel();
  };
  return (
    <section class="viewer" ref={whole}>
      <div class="controls">
        {retry ? <RetryButtons study={study} retry={retry} /> : <GameButtons study={study} />}
        <IconButton icon="flip" label={speech.say("flip")} onClick={() => study.flip()} />
      </div>
      <div class="entry">
        {(retry ? retry.question : analyst) && (
          <MoveField
            typing={study.typing}
            after={study.shown}
            placeholder={retry ? undefined : speech.say("tryMoveHint")}
            play={(typed, signal) => study.playTyped(typed, signal)}
          />
        )}
      </div>
      <Stage study={study} />
      <div class="side">
        <div class="card comment" aria-live="polite" ref={comment}>
          {failed[0] && <Failure task={failed[0]} again={study.arriving.error ? undefined : goOn} />}
          {retry ? <RetryCard study={study} retry={retry} /> : <Comment study={study} claim={claim} />}
        </div>
        {!retry && <Panel study={study} />}
      </div>
      <div class="tools row small">
        <Button
          isOff={retry !== undefined}
          onClick={() => {
            study.resumeRetry();
            whole.current?.scrollIntoView({ block: "start" });
          }}
        >
          {speech.say("retry")}
        </Button>
        {tools}
        <Button isOff={!fen} onClick={() => fen && copy(fen, speech.say("positionCopied"), speech.say("toCopy"))}>
          {speech.say("copyFEN")}
        </Button>
        {link && (
          <Button onClick={() => copy(new URL(link, location.href).href, speech.say("linkCopied"), speech.say("toCopy"))}>
            {speech.say("link")}
          </Button>
        )}
      </div>
      <div class="heading">
        <div>
          <h2>
            {titleOf(game, speech)}
            <span class="result-tag">{game.result}</span>
          </h2>
          <p class="muted">{occasionOf(game)}</p>
        </div>
        <div class="row">
          {game.reviews.length > 1 && (
            <Choice
              label={speech.say("philosophy")}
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
