// Why a move has its verdict: in words, then by the lines that back it, and last by the rules.

import type { ComponentChildren } from "preact";
import { labelsOf, reasonOf } from "../board/labels";
import type { Key } from "../board/speech";
import { useSpeech } from "../board/spoken";
import { LineMoves } from "../board/verdict";
import { awaiting } from "./analyst";
import { ProofOf } from "./proof";
import type { Study } from "./study";
import { type Rule, rulesOf, type Value } from "./trace";

const MARKS: Readonly<Record<string, string>> = { true: "✓", false: "✗", unknown: "?", skipped: "·" };
const OUTCOMES: Readonly<Record<string, Key>> = { true: "ruleMatches", false: "ruleFails" };
const SECTIONS: Readonly<Record<string, Key>> = {
  badges: "badges",
  grades: "grades",
  causes: "causes",
  motifs: "motifs",
  review: "wholeGamePass",
  verify: "searchedDeeper",
};

function Mark({ result }: { result: string }): ComponentChildren {
  return (
    <span class={`result is-${result}`} role="img" aria-label={result}>
      {MARKS[result]}
    </span>
  );
}

function Values({ values }: { values: readonly Value[] }): ComponentChildren {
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

function RuleTrace({ rule }: { rule: Rule }): ComponentChildren {
  const speech = useSpeech();
  return (
    <details class="rule" open={rule.result === "true" && rule.section === "badges"}>
      <summary>
        <Mark result={rule.result} />
        <strong>{rule.id}</strong>
        <span class="muted">{speech.say(OUTCOMES[rule.result] ?? "ruleUnknown")}</span>
      </summary>
      {rule.conditions.length === 0 && <p class="muted">{speech.say("noConditions")}</p>}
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

function Trace({ rules }: { rules: readonly Rule[] }): ComponentChildren {
  const speech = useSpeech();
  const tried = rules.filter(({ section, result }) => section !== "verify" || result === "true");
  return (
    tried.length > 0 && (
      <details class="trace">
        <summary>{speech.say("rulesTried", { n: tried.length })}</summary>
        {Object.entries(SECTIONS).map(([section, title]) => {
          const own = tried.filter((rule) => rule.section === section);
          return own.length > 0 && [<h4>{speech.say(title)}</h4>, own.map((rule) => <RuleTrace key={rule.id} rule={rule} />)];
        })}
      </details>
    )
  );
}

export function Explanation({ study }: { study: Study }): ComponentChildren {
  const { judged, previous, review, preview, isLive, speech } = study;
  if (!judged)
    return <p class="muted">{study.path.length > 0 ? awaiting(study.surroundings.analyst, speech) : speech.say("pickMove")}</p>;
  const { verdict } = judged;
  const rules = rulesOf(judged);
  const sources = labelsOf(review.labels, verdict, isLive).flatMap(({ id, name }) => {
    const rule = rules.find(({ label, result }) => label === id && result === "true");
    return rule ? speech.say("byRule", { label: name, rule: rule.id }) : [];
  });
  const [before, after] = [speech.score(previous?.eval), speech.score(verdict.eval)];
  const show = (index: number, plies: number): void => {
    study.preview = { index, plies };
  };
  return (
    <>
      {verdict.causes?.map((cause) => (
        <ProofOf key={`${study.path.length} ${study.path.at(-1)?.uci} ${cause.label}`} cause={cause} facing={study.facing} />
      ))}
      <div class="words">
        <p>{reasonOf(verdict, isLive)}</p>
        <p class="muted">
          {before && after && `${speech.say("evaluationWas", { before, after })} `}
          {sources.length > 0 && speech.say("callsIt", { rules: review.rules, labels: speech.list(sources) })}
        </p>
      </div>
      {study.backing.map((line, index) => (
        <>
          <h4>{line.title}</h4>
          <LineMoves
            moves={line.moves}
            plies={preview?.index === index ? preview.plies : undefined}
            show={(plies) => show(index, plies)}
          />
        </>
      ))}
      <Trace rules={rules} />
    </>
  );
}
