// Why a move has its verdict: in words, then by the lines that back it, and last by the rules.

import { labelsOf, reasonOf } from "../board/labels";
import type { Line } from "../board/types";
import { LineMoves } from "../board/verdict";
import type { Child } from "../kit/jsx-runtime";
import { awaiting } from "./analyst";
import type { Study } from "./study";
import { type Rule, rulesOf, type Value } from "./trace";

const MARKS: Readonly<Record<string, string>> = { true: "✓", false: "✗", unknown: "?", skipped: "·" };
const OUTCOMES: Readonly<Record<string, string>> = { true: "matches", false: "does not match", unknown: "cannot be judged" };
const SECTIONS = {
  badges: "Badges",
  grades: "Grades",
  causes: "Causes",
  motifs: "Motifs",
  review: "Whole-game pass",
  verify: "Searched deeper because",
};

function Mark({ result }: { result: string }): Child {
  return (
    <span class={`result is-${result}`} role="img" aria-label={result}>
      {MARKS[result]}
    </span>
  );
}

function Values({ values }: { values: readonly Value[] }): Child {
  return (
    values.length > 0 && (
      <ul class="values">
        {values.map(({ name, value, from }) => (
          <li>
            {name} = {value}
            <Values values={from} />
          </li>
        ))}
      </ul>
    )
  );
}

function RuleTrace({ rule }: { rule: Rule }): Child {
  return (
    <details class="rule" open={rule.result === "true" && rule.section === "badges"}>
      <summary>
        <Mark result={rule.result} />
        <strong>{rule.id}</strong>
        <span class="muted">{OUTCOMES[rule.result]}</span>
      </summary>
      {rule.conditions.length === 0 && <p class="muted">It has no conditions.</p>}
      {rule.conditions.map(({ text, result, values }) => (
        <div class="condition">
          <Mark result={result} />
          <div>
            <code>{text}</code>
            <Values values={values} />
          </div>
        </div>
      ))}
    </details>
  );
}

function Trace({ rules }: { rules: readonly Rule[] }): Child {
  const tried = rules.filter(({ section, result }) => section !== "verify" || result === "true");
  return (
    tried.length > 0 && (
      <details class="trace">
        <summary>The rules that were tried ({tried.length})</summary>
        {Object.entries(SECTIONS).map(([section, title]) => {
          const own = tried.filter((rule) => rule.section === section);
          return own.length > 0 && [<h4>{title}</h4>, own.map((rule) => <RuleTrace key={rule.id} rule={rule} />)];
        })}
      </details>
    )
  );
}

export function Explanation({ study }: { study: Study }): Child {
  const { judged, previous, review, preview, isLive } = study;
  if (!judged)
    return (
      <p class="muted">
        {study.path.length > 0 ? awaiting(study.surroundings.analyst) : "Pick a move to see how it was judged."}
      </p>
    );
  const { verdict } = judged;
  const rules = rulesOf(judged);
  const sources = labelsOf(review.labels, verdict, isLive).flatMap(({ id, name }) => {
    const rule = rules.find(({ label, result }) => label === id && result === "true");
    return rule ? `${name} by its rule “${rule.id}”` : [];
  });
  const show = (line: Line, plies: number): void => {
    study.preview = { line, plies };
  };
  return (
    <>
      <div class="words">
        <p>{reasonOf(verdict, isLive)}</p>
        <p class="muted">
          {previous?.eval &&
            verdict.eval &&
            `The evaluation was ${previous.eval} before the move, and is ${verdict.eval} after it. `}
          {sources.length > 0 && `The ${review.rules} philosophy calls it ${sources.join(", and ")}.`}
        </p>
      </div>
      {verdict.lines?.map((line) => (
        <>
          <h4>{line.title}</h4>
          <LineMoves
            moves={line.moves}
            plies={preview?.line === line ? preview.plies : undefined}
            show={(plies) => show(line, plies)}
          />
        </>
      ))}
      <Trace rules={rules} />
    </>
  );
}
