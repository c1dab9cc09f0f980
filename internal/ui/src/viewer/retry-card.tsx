// What is asked and answered in "Retry my mistakes". A bad try gets no reason, which would give the answer away.

import { glyphOf } from "../board/labels";
import { moveName, sideOf } from "../board/position";
import { Chips, LineMoves } from "../board/verdict";
import { Button, Choice } from "../kit/controls";
import type { Child } from "../kit/jsx-runtime";
import { awaiting } from "./analyst";
import type { Reader } from "./game";
import type { Retry } from "./retry";
import type { Study } from "./study";

function Ending({ retry }: { retry: Retry }): Child {
  const { game, whose, mistakes } = retry;
  if (mistakes.length === 0 && !game.isSearched) {
    return (
      <p>
        Retry needs a chess engine, to know which moves are better. This game was judged without one, from its own evaluations.
      </p>
    );
  }
  if (mistakes.length === 0) return <p>{whose ? `${whose} made no mistakes to retry.` : "There are no mistakes to retry."}</p>;
  const later = retry.count("2");
  return (
    <p class="score">
      <strong>
        You found {retry.count("1") + later} of {mistakes.length}
      </strong>
      {later > 0 ? `, ${retry.count("1")} at the first try.` : "."}
    </p>
  );
}

function Answer({
  retry,
  question,
  pending,
}: {
  retry: Retry;
  question: NonNullable<Retry["question"]>;
  pending: string;
}): Child {
  const { attempt, answer, outcome, reply, review } = retry;
  const played = moveName(question.played) + glyphOf(question.verdict);
  if (!attempt) {
    return (
      <p>
        <strong>{played}</strong> was played. Find a better move for {sideOf(question.played)}.
      </p>
    );
  }
  const name = moveName(attempt);
  if (outcome === "judging")
    return (
      <p class="muted">
        {name}: {pending}
      </p>
    );
  if (outcome === "unknown")
    return <p>This report has no verdict on {name}, so the try does not count. Look for the first choice.</p>;
  const chips = (answer?.grade || answer?.badge) && <Chips labels={review.labels} verdict={answer} />;
  if (retry.isSettled) {
    return (
      <>
        <p class="solved">
          {outcome === "shown" ? `The answer is ${name}.` : `Correct: ${name}.`} {chips}
        </p>
        {!retry.isFirstChoice && <p>The first choice is {moveName(question.better)}.</p>}
        <p class="muted">
          {played}: {question.verdict.reason}
        </p>
      </>
    );
  }
  const refusal = chips ? "is not good enough" : "is not good enough, by a quick search";
  const show = (plies: number): void => {
    retry.plies = plies;
  };
  return (
    <>
      <p>
        <span class="problem">{outcome === "played" ? `${name} is the move that was played.` : `${name} ${refusal}.`}</span>{" "}
        {chips}
      </p>
      {reply.length > 0 && (
        <div class="refutation">
          <span>It is answered by</span>
          <LineMoves moves={reply} plies={retry.plies} show={show} />
        </div>
      )}
    </>
  );
}

export function RetryCard({ study, retry }: { study: Study; retry: Retry }): Child {
  const { question, mistakes } = retry;
  return (
    <div class="retry stack">
      <div class="row spread small">
        <h3>{question ? `Mistake ${retry.results.length + 1} of ${mistakes.length}` : "Retry my mistakes"}</h3>
        <Choice<Reader>
          label="Whose mistakes"
          options={[
            ["White", "White"],
            ["Black", "Black"],
            ["", "Both"],
          ]}
          value={retry.whose}
          choose={(whose) => study.startRetry(whose)}
        />
      </div>
      {question ? (
        <Answer retry={retry} question={question} pending={awaiting(study.surroundings.analyst)} />
      ) : (
        <Ending retry={retry} />
      )}
    </div>
  );
}

/** These stand where the game's own buttons do. */
export function RetryButtons({ study, retry }: { study: Study; retry: Retry }): Child {
  const { question, attempt, isSettled } = retry;
  const lead = (text: string, act: () => void, isPrimary = true): Child => (
    <Button class={isPrimary ? "primary wide" : "wide"} data-heir="" onclick={act}>
      {text}
    </Button>
  );
  return (
    <>
      {!question
        ? retry.mistakes.length > 0 && lead("Start again", () => study.startRetry(retry.whose), false)
        : isSettled
          ? lead("Next", () => retry.next())
          : attempt
            ? lead("Try again", () => retry.again())
            : lead("Skip", () => retry.next(), false)}
      {question && !isSettled && (
        <Button class="wide" onclick={() => retry.show()}>
          Show the answer
        </Button>
      )}
      <Button onclick={() => study.go(study.ply)}>Done</Button>
    </>
  );
}
