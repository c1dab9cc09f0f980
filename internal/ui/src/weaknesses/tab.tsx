// Weaknesses: what to work on, from the library's games.

import "./weaknesses.css";
import type { ComponentChildren } from "preact";
import { Board } from "../board/board";
import { positionAfter, sideOf } from "../board/position";
import { hashOf, navigate, type Params } from "../kit/address";
import { asOptions, Button, Choice, Failure, Select } from "../kit/controls";
import { counted } from "../kit/words";
import { strictness } from "../library/filter";
import { FilterBar } from "../library/filter-bar";
import { EmptyLibrary, Names, needingLibrary, Sweeping } from "../library/parts";
import { NO_ENGINE } from "../workbench/shared";
import type { Setup } from "../workbench/tab";
import { Bars, TrendChart } from "./charts";
import { ClassTable } from "./class-table";
import { Clinic } from "./clinic";
import type { Diagnosis, Example, Weaknesses } from "./view";

function Examples({ examples, judging }: { examples: readonly Example[]; judging: Params }): ComponentChildren {
  return (
    <ul class="examples">
      {examples.map(({ game, ply, step, fen, arrows, marks, move, reason, proof, title, date }) => {
        const side = sideOf(step);
        return (
          <li key={`${game} ${ply}`} class="stack">
            <Board position={positionAfter(fen, [step])} last={step} facing={side} arrows={arrows} marks={marks} />
            <p>
              <a class="covering" href={hashOf("review", { game, ply, ...judging })}>
                {move}
              </a>{" "}
              {reason} <span class="muted on-paper">{proof}</span>
            </p>
            <p class="muted">
              {title} {date}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

function Findings({ view, judging }: { view: Weaknesses; judging: Params }): ComponentChildren {
  return (
    <>
      <div class="row spread">
        <div>
          <h2>{view.player}: what to work on</h2>
          <p class="muted">
            {view.summary}, {judging.effort === NO_ENGINE ? "by their own scores" : `at ${judging.effort} effort`}
          </p>
        </div>
        <a href="#practice">Practise on your own errors</a>
      </div>
      {view.findings?.map(({ text, cost, examples }, i) => (
        <section class="card stack finding">
          <p>
            <strong>
              {i + 1}. {text}
            </strong>{" "}
            <span class="muted">{cost}</span>
          </p>
          {examples.length > 0 && <Examples examples={examples} judging={judging} />}
        </section>
      ))}
      {view.remarks.length > 0 && (
        <section class="card stack remarks">
          {view.remarks.map((remark) => (
            <p>{remark}</p>
          ))}
        </section>
      )}
      <div class="charts">
        {view.trend && <TrendChart trend={view.trend} />}
        {view.charts.map((counts) => counts.rows?.[0] && <Bars counts={counts} />)}
      </div>
      {view.best.length > 0 && (
        <section class="card stack">
          <h3>Best moves</h3>
          <Examples examples={view.best} judging={judging} />
        </section>
      )}
    </>
  );
}

function Outcome({ clinic, diagnosis }: { clinic: Clinic; diagnosis: Diagnosis }): ComponentChildren {
  const { needsName, picked, played, unjudged, view } = diagnosis;
  const { sweep } = clinic;
  if (picked === 0) return strictness(clinic.filter) > 0 ? <p class="card">No game fits these filters.</p> : <EmptyLibrary />;
  if (needsName || played === 0) {
    return (
      <>
        {!needsName && <p class="card">None of these games has one of your names.</p>}
        <Names />
      </>
    );
  }
  return (
    <div class="stack">
      {(unjudged > 0 || sweep.isRunning) && (
        <div class="card">
          <Sweeping sweep={sweep}>
            <div class="row spread">
              <span>
                {unjudged} of {counted(played, "game")} {unjudged === 1 ? "is" : "are"} yet to be reviewed, and so left out.
              </span>
              <Button class="primary" onClick={() => clinic.reviewTheRest()}>
                Review {unjudged === 1 ? "it" : "them"}
              </Button>
            </div>
          </Sweeping>
        </div>
      )}
      {view && <Findings view={view} judging={clinic.judging} />}
      {diagnosis.class ? (
        <ClassTable
          table={diagnosis.class}
          choose={(player) => navigate(hashOf("weaknesses", { ...clinic.address(), class: undefined, player }))}
        />
      ) : (
        clinic.isClass && !view && unjudged === 0 && <p class="card">A class takes two players who each have several games.</p>
      )}
    </div>
  );
}

function Filters({ clinic, setup }: { clinic: Clinic; setup: Setup }): ComponentChildren {
  const names = setup.rules.map(({ name }) => name);
  return (
    <FilterBar
      filter={clinic.filter}
      speeds={clinic.diagnosis?.speeds ?? []}
      isOpen={false}
      change={(filter) => {
        clinic.filter = filter;
      }}
    >
      <Select
        name="rules"
        label="Philosophy"
        options={asOptions(names)}
        value={clinic.rules || (names[0] ?? "")}
        choose={(rules) => {
          clinic.rules = rules;
        }}
      />
      <Select
        name="effort"
        label="Effort"
        options={[...asOptions(setup.efforts), [NO_ENGINE, "no engine"]]}
        value={clinic.effort || clinic.judging.effort}
        choose={(effort) => {
          clinic.effort = effort;
        }}
      />
    </FilterBar>
  );
}

export const weaknessesTab = needingLibrary((setup) => {
  const clinic = new Clinic();
  return {
    open: (params) => clinic.open(params),
    address: () => clinic.address(),
    draw() {
      const { diagnosis, diagnoses } = clinic;
      return (
        <>
          <Filters clinic={clinic} setup={setup} />
          <div>
            <Choice
              label="Whose weaknesses"
              options={[
                [false, "One player"],
                [true, "A class"],
              ]}
              value={clinic.isClass}
              choose={(isClass) => {
                clinic.isClass = isClass;
                diagnoses.forget();
              }}
            />
          </div>
          <Failure task={diagnoses} again={() => diagnoses.refresh()} />
          {!diagnoses.error && (diagnosis ? <Outcome clinic={clinic} diagnosis={diagnosis} /> : <p class="muted">Summing up…</p>)}
        </>
      );
    },
  };
});
