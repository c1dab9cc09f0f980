// The form that games come in by.

import type { ComponentChildren } from "preact";
import { asOptions, Button, Failure, FilePicker, Select } from "../kit/controls";
import { account } from "../library/intake";
import { AccountForm, changeAccount, IntakeStatus } from "../library/intake-parts";
import { NO_ENGINE } from "../workbench/shared";
import type { Setup } from "../workbench/tab";
import type { Source } from "./source";

const SPEEDS = [
  ["", "Any speed"],
  ...asOptions(["ultraBullet", "bullet", "blitz", "rapid", "classical"]),
  ["correspondence", "correspondence, daily"],
  ["chess960", "Chess960"],
] as const;

function Fetcher({ source }: { source: Source }): ComponentChildren {
  return (
    <AccountForm submit={() => source.reviewAccount()}>
      <Select<string>
        isBare
        name="speed"
        label="Speed"
        options={SPEEDS}
        value={account.value.speed}
        choose={(speed) => changeAccount({ speed })}
      />
      <input
        class="short"
        name="max"
        type="number"
        required
        min={1}
        aria-label="How many games"
        value={account.value.most}
        onInput={(event) => changeAccount({ most: event.currentTarget.value })}
      />
      <button type="submit">Fetch games</button>
    </AccountForm>
  );
}

function Philosophies({ source, setup }: { source: Source; setup: Setup }): ComponentChildren {
  const toggle = (toggled: string): void => {
    source.rules = setup.rules.map(({ name }) => name).filter((name) => source.rules.includes(name) !== (name === toggled));
  };
  return (
    <fieldset class="row">
      <legend>Philosophies</legend>
      {setup.rules.map(({ name, description }) => (
        <label title={description}>
          <input type="checkbox" name="rules" value={name} checked={source.rules.includes(name)} onInput={() => toggle(name)} />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

export function Form({ source, setup }: { source: Source; setup: Setup }): ComponentChildren {
  return (
    <section class="card stack source">
      <h2>Games to review</h2>
      <textarea
        name="pgn"
        rows={9}
        spellcheck={false}
        aria-label="PGN"
        placeholder="Paste a PGN or a link to a Lichess game, study or broadcast round, or drop files here"
        value={source.pgn.value}
        onInput={(event) => {
          source.pgn.value = event.currentTarget.value;
        }}
      />
      <div class="row">
        <Button class="primary" onClick={() => source.reviewText()}>
          Review
        </Button>
        <FilePicker multiple take={(files) => source.reviewFiles(files)}>
          Open files
        </FilePicker>
        <Button onClick={() => source.loadSample()}>Sample game</Button>
      </div>
      <Fetcher source={source} />
      <IntakeStatus />
      <Failure task={source.sampling} />
      <Philosophies source={source} setup={setup} />
      <Select
        name="effort"
        label="Effort"
        options={[...asOptions(setup.engineFault ? [] : setup.efforts), [NO_ENGINE, "no engine: the PGN's own evaluations"]]}
        value={source.effort}
        choose={(effort) => {
          source.effort = effort;
        }}
      />
      {setup.engineFault && <p class="muted">There is no chess engine: {setup.engineFault}</p>}
      <p class="muted">
        {setup.hasLibrary ? "Reviewed games go into your library." : "The library is off, so a game lives in its address alone."}
      </p>
    </section>
  );
}
