// What is asked and answered in "Retry my mistakes". A bad try gets no reason, which would give the answer away.

import type { ComponentChildren } from "preact";
import { glyphOf } from "../board/labels";
import { sideOf } from "../board/position";
import { Refutation } from "../board/refutation";
import type { Key } from "../board/speech";
import { useSpeech } from "../board/spoken";
import { Chips } from "../board/verdict";
import { Button, Choice } from "../kit/controls";
import { awaiting } from "./analyst";
import type { Reader } from "./game";
import type { Retry } from "./retry";
import type { Study } from "./study";

function Ending({ retry }: { retry: Retry }): ComponentChildren {
  const { game, whose, mistakes } = retry;
  const speech = useSpeech();
  if (mistakes.length === 0 && !game.engine) return <p>{speech.say("retryNeedsEngine")}</p>;
  if (mistakes.length === 0)
    return <p>{whose ? speech.say("noMistakesOf", { side: speech.side(whose) }) : speech.say("noMistakes")}</p>;
  const [first, later] = [retry.count("1"), retry.count("2")];
  return (
    <p class="score">
      <strong>
        {speech.say(later > 0 ? "retryScoreLater" : "retryScore", { n: first + later, all: mistakes.length, first })}
      </strong>
    </p>
  );
}

interface AnswerProps {
  retry: Retry;
  question: NonNullable<Retry["question"]>;
  pending: string;
}

function Answer({ retry, question, pending }: AnswerProps): ComponentChildren {
  const { attempt, answer, outcome, review } = retry;
  const speech = useSpeech();
  const played = speech.move(question.played) + glyphOf(question.verdict);
  if (!attempt) return <p>{speech.say("findBetter", { move: played, side: speech.side(sideOf(question.played)) })}</p>;
  const move = speech.move(attempt);
  if (outcome === "judging") return <p class="muted">{`${move}: ${pending}`}</p>;
  if (outcome === "unknown") return <p>{speech.say("tryUnjudged", { move })}</p>;
  const chips = (answer?.grade || answer?.badge) && <Chips labels={review.labels} verdict={answer} />;
  if (retry.isSettled) {
    return (
      <>
        <p class="solved">
          {speech.say(outcome === "shown" ? "tryShown" : "tryCorrect", { move })} {chips}
        </p>
        {!retry.isFirstChoice && <p>{speech.say("firstChoiceIs", { move: speech.move(question.better) })}</p>}
        <p class="muted">
          {played}: {question.verdict.reason}
        </p>
      </>
    );
  }
  const refusal = outcome === "played" ? "tryPlayed" : chips ? "tryBad" : "tryBadAtAGlance";
  return (
    <>
      <p>
        <span class="problem">{speech.say(refusal, { move })}</span> {chips}
      </p>
      <Refutation of={retry} />
    </>
  );
}

export function RetryCard({ study, retry }: { study: Study; retry: Retry }): ComponentChildren {
  const speech = useSpeech();
  const { question, mistakes } = retry;
  return (
    <div class="retry stack">
      <div class="row spread small">
        <h3>
          {question ? speech.say("mistakeNumber", { n: retry.results.length + 1, all: mistakes.length }) : speech.say("retry")}
        </h3>
        <Choice<Reader>
          label={speech.say("whoseMistakes")}
          options={[
            ["White", speech.side("White")],
            ["Black", speech.side("Black")],
            ["", speech.say("both")],
          ]}
          value={retry.whose}
          choose={(whose) => study.startRetry(whose)}
        />
      </div>
      {question ? (
        <Answer retry={retry} question={question} pending={awaiting(study.surroundings.analyst, speech)} />
      ) : (
        <Ending retry={retry} />
      )}
    </div>
  );
}

/** These stand where the game's own buttons do. */
export function RetryButtons({ study, retry }: { study: Study; retry: Retry }): ComponentChildren {
  const speech = useSpeech();
  const { question, attempt, isSettled } = retry;
  // Each is a button of its own, so that neither the focus nor a double click passes from one to the next.
  const lead = (key: Key, act: () => void, isPrimary = true): ComponentChildren => (
    <Button key={key + retry.results} class={isPrimary ? "primary wide" : "wide"} onClick={act}>
      {speech.say(key)}
    </Button>
  );
  return (
    <>
      {!question
        ? retry.mistakes.length > 0 && lead("startAgain", () => study.startRetry(retry.whose), false)
        : isSettled
          ? lead("next", () => retry.next())
          : attempt
            ? lead("tryAgain", () => retry.again())
            : lead("skip", () => retry.next(), false)}
      {question && !isSettled && (
        <Button class="wide" onClick={() => retry.show()}>
          {speech.say("showAnswer")}
        </Button>
      )}
      <Button onClick={() => study.go(study.ply)}>{speech.say("done")}</Button>
    </>
  );
}
