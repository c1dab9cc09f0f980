// Review: games come in by the form, are reviewed, and open on the analysis board.

import type { ComponentChildren } from "preact";
import { turnAfter } from "../board/position";
import { hashOf, navigate } from "../kit/address";
import { Button, Failure, Progress } from "../kit/controls";
import { counted } from "../kit/words";
import { IntakeNotes } from "../library/intake-parts";
import { me } from "../library/names";
import { Names, onceNamed } from "../library/parts";
import { type Reader, titleOf } from "../viewer/game";
import { GameIndex } from "../viewer/games";
import type { Study } from "../viewer/study";
import { Viewer } from "../viewer/viewer";
import type { Setup, Tab } from "../workbench/tab";
import { Form } from "./form";
import type { Session } from "./session";
import { Reviewing } from "./state";

const EXTENSIONS = { html: "html", pgn: "pgn", json: "json", csv: "csv", text: "txt" };

function Downloads({
  session,
  refs,
  review = 0,
}: {
  session: Session;
  refs: readonly string[];
  review?: number;
}): ComponentChildren {
  const { downloading } = session;
  return (
    refs.length > 0 && (
      <div class="stack downloads">
        <div class="row small">
          <span class="muted">Download as</span>
          {Object.entries(EXTENSIONS).map(([format, extension]) => (
            <Button
              title={format === "pgn" ? "With your variations" : undefined}
              onClick={() => session.download(refs, format, extension, review)}
            >
              {format.toUpperCase()}
            </Button>
          ))}
        </div>
        {downloading.isRunning && <Progress text="Writing the report…" cancel={() => downloading.cancel()} />}
        <Failure task={downloading} />
      </div>
    )
  );
}

/** Shows how far the review is or, once it has stopped short, which games are missing. */
function Status({ state, session }: { state: Reviewing; session: Session }): ComponentChildren {
  const { reviewing, progress, missing } = session;
  if (reviewing.isRunning) {
    return (
      <Progress {...progress} text={`${progress.done} of ${progress.total || "…"} moves`} cancel={() => reviewing.cancel()} />
    );
  }
  if (missing.length === 0) return <span class="muted">{counted(session.refs.length, "game")}</span>;
  const names = missing.map((ref) => {
    const heading = session.headings.get(ref);
    return `${session.refs.length > 1 ? `${session.refs.indexOf(ref) + 1}. ` : ""}${heading ? titleOf(heading) : "A game"}`;
  });
  return (
    <div class="card stack missing" role="alert">
      <p class="problem">{reviewing.error || "The review was stopped. The searches that finished are kept."}</p>
      <p>Still missing: {names.join("; ")}.</p>
      <div class="row">
        <Button class="primary" onClick={() => state.goOn()}>
          Go on
        </Button>
      </div>
    </div>
  );
}

function Index({ state, session }: { state: Reviewing; session: Session }): ComponentChildren {
  const games = session.refs.flatMap((ref) => {
    const heading = session.headings.get(ref);
    return heading && ref === (state.ref ?? ref)
      ? { heading, href: state.hashTo(ref), review: session.studies.get(ref)?.game.reviews[0] }
      : [];
  });
  return (
    <>
      <div class="review-status">
        <Status state={state} session={session} />
      </div>
      <GameIndex games={games} />
      <div class="row spread">
        {!state.ref && <Downloads session={session} refs={session.refs.filter((ref) => session.studies.has(ref))} />}
        <Back state={state} session={session} />
      </div>
    </>
  );
}

function Back({ state, session }: { state: Reviewing; session: Session }): ComponentChildren {
  if (!state.ref || session.refs.length === 1) return <a href="#review">Review other games</a>;
  const { length } = session.missing;
  return (
    <a href={state.hashTo()}>
      ← All games{length > 0 && ` (${length} ${session.reviewing.isRunning ? "under way" : "missing"})`}
    </a>
  );
}

function PlayOn({ study }: { study: Study }): ComponentChildren {
  const { fen, shown, surroundings } = study;
  return (
    <Button
      isOff={!fen || surroundings.analyst?.standing(shown)?.legal.length === 0}
      title="Play this position against the engine"
      onClick={() => fen && navigate(hashOf("play", { fen, you: turnAfter(fen) }))}
    >
      Play from here
    </Button>
  );
}

/** Offers to keep the name of a side that the user has taken. Taking a side alone changes nothing beyond its game. */
function Claim({ study, ownSide }: { study: Study; ownSide: Reader }): ComponentChildren {
  const name = study.reader && study.game.tags[study.reader];
  return (
    name &&
    ownSide === "" &&
    !me.identity?.names.includes(name) && (
      <span class="small">
        <Button onClick={() => me.add(name)}>Remember that I am {name}</Button>
        <Failure task={me} />
      </span>
    )
  );
}

function Page({ state, setup }: { state: Reviewing; setup: Setup }): ComponentChildren {
  const { session, study, ref } = state;
  if (!session) return <Form source={state.source} setup={setup} />;
  if (!study || !ref) {
    const index = <Index state={state} session={session} />;
    return setup.hasLibrary && !ref ? onceNamed([me.isUnknown && <Names />, index]) : index;
  }
  return (
    <Viewer
      study={study}
      link={hashOf("review", { ...state.address(), games: undefined })}
      back={<Back state={state} session={session} />}
      claim={setup.hasLibrary && <Claim study={study} ownSide={session.ownSide(ref)} />}
      tools={<PlayOn study={study} />}
      exports={<Downloads session={session} refs={[ref]} review={study.chosen} />}
    />
  );
}

export function reviewTab(setup: Setup): Tab {
  const state = new Reviewing(setup);
  return {
    open: (params) => state.open(params),
    address: () => state.address(),
    key: (key) => state.study?.key(key) ?? false,
    drop(files) {
      if (state.session) navigate("#review");
      state.source.reviewFiles(files);
    },
    title() {
      const heading = state.session?.headings.get(state.ref ?? "");
      return heading ? titleOf(heading) : state.session ? "Games" : "";
    },
    draw: () => [<IntakeNotes />, <Page state={state} setup={setup} />],
  };
}
