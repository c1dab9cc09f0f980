// The form that games come in by.

import type { ComponentChildren } from "preact";
import { asOptions, Button, Failure, FilePicker, Progress, Select } from "../kit/controls";
import { NO_ENGINE } from "../workbench/shared";
import type { Setup } from "../workbench/tab";
import type { Account, Source } from "./source";

const SITES = [
  ["lichess", "Lichess"],
  ["chesscom", "Chess.com"],
] as const;

const SPEEDS = [
  ["", "Any speed"],
  ...asOptions(["ultraBullet", "bullet", "blitz", "rapid", "classical"]),
  ["correspondence", "correspondence, daily"],
  ["chess960", "Chess960"],
] as const;

function Fetcher({ source }: { source: Source }): ComponentChildren {
  const account = source.account.value;
  const change = (part: Partial<Account>): void => {
    source.account.value = { ...account, ...part };
  };
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        void source.fetchGames();
      }}
    >
      <Select<string> isBare name="site" label="Site" options={SITES} value={account.site} choose={(site) => change({ site })} />
      <input
        name="user"
        required
        size={14}
        placeholder="Player"
        aria-label="Player"
        value={account.user}
        onInput={(event) => change({ user: event.currentTarget.value })}
      />
      <Select<string>
        isBare
        name="speed"
        label="Speed"
        options={SPEEDS}
        value={account.speed}
        choose={(speed) => change({ speed })}
      />
      <input
        class="short"
        name="max"
        type="number"
        required
        min={1}
        max={50}
        aria-label="How many games"
        value={account.most}
        onInput={(event) => change({ most: event.currentTarget.value })}
      />
      <button type="submit">Fetch games</button>
    </form>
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
  const { task } = source;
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
        <Button class="primary" onClick={() => source.review()}>
          Review
        </Button>
        <FilePicker multiple take={(files) => source.load(files)}>
          Open files
        </FilePicker>
        <Button onClick={() => source.loadSample()}>Sample game</Button>
      </div>
      <Fetcher source={source} />
      {task.isRunning && <Progress text={source.doing} cancel={() => task.cancel()} />}
      <Failure task={task} />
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
