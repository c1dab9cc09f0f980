// The index of many games.

import { isNotable, labelsOf } from "../board/labels";
import { Disc } from "../board/verdict";
import type { Child } from "../kit/jsx-runtime";
import { type Heading, percent, type Review, titleOf } from "./game";

function Figures({ review: { labels, verdicts, white, black } }: { review: Review }): Child {
  const given = verdicts.flatMap((verdict) => labelsOf(labels, verdict));
  return (
    <div class="figures">
      <div title="Accuracy">
        {percent(white.accuracy)} – {percent(black.accuracy)}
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
  games: readonly { heading: Heading; href: string; review: Review | undefined }[];
}): Child {
  return (
    <ol class="index">
      {games.map(({ heading, href, review }, i) => (
        <li class="card">
          <span class="muted">{i + 1}</span>
          <div>
            {heading.error ? <strong>{titleOf(heading)}</strong> : <a href={href}>{titleOf(heading)}</a>}
            <span class="result-tag">{heading.result}</span>
            {heading.error ? <p class="problem">Not reviewed: {heading.error}</p> : <p class="muted">{heading.occasion}</p>}
          </div>
          {!heading.error && (review ? <Figures review={review} /> : <span class="figures muted">Not reviewed yet</span>)}
        </li>
      ))}
    </ol>
  );
}
