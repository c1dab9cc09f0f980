// The index of many games.

import type { ComponentChildren } from "preact";
import { isNotable, labelsOf } from "../board/labels";
import { useSpeech } from "../board/spoken";
import { Disc } from "../board/verdict";
import type { Game, Review } from "../record";
import { occasionOf, titleOf } from "./game";

function Figures({ review: { labels, verdicts, white, black } }: { review: Review }): ComponentChildren {
  const speech = useSpeech();
  const given = verdicts.flatMap((verdict) => labelsOf(labels, verdict));
  return (
    <div class="figures">
      <div title={speech.say("accuracy")}>
        {speech.percent(white.accuracy)} – {speech.percent(black.accuracy)}
      </div>
      {labels.filter(isNotable).map((label) => {
        const count = given.filter((each) => each === label).length;
        return (
          count > 0 && (
            <span class="tally" role="img" aria-label={`${count} ${label.name}`}>
              <Disc label={label} />
              {count}
            </span>
          )
        );
      })}
    </div>
  );
}

/** Without a review, a game is yet to get one. */
export function GameIndex({
  games,
}: {
  games: readonly { heading: Game; href: string; review: Review | undefined }[];
}): ComponentChildren {
  const speech = useSpeech();
  return (
    <ol class="index">
      {games.map(({ heading, href, review }, i) => (
        <li class="card">
          <span class="muted">{i + 1}</span>
          <div>
            {heading.error ? <strong>{titleOf(heading, speech)}</strong> : <a href={href}>{titleOf(heading, speech)}</a>}
            <span class="result-tag">{heading.result}</span>
            {heading.error ? (
              <p class="problem">{speech.say("notReviewed", { why: heading.error })}</p>
            ) : (
              <p class="muted">{occasionOf(heading)}</p>
            )}
          </div>
          {!heading.error &&
            (review ? <Figures review={review} /> : <span class="figures muted">{speech.say("notReviewedYet")}</span>)}
        </li>
      ))}
    </ol>
  );
}
