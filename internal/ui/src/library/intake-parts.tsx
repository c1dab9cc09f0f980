// The controls by which games come in, in Review and in Library.
import type { ComponentChildren } from "preact";
import { Button, Failure, Progress, Select } from "../kit/controls";
import { counted } from "../kit/words";
import { type Account, account, intake } from "./intake";

const SITES = [
  ["lichess", "Lichess"],
  ["chesscom", "Chess.com"],
] as const;

export function changeAccount(part: Partial<Account>): void {
  account.value = { ...account.value, ...part };
}

/** Asks for a player on a site. Its children end with the button. */
export function AccountForm({ submit, children }: { submit: () => void; children: ComponentChildren }): ComponentChildren {
  const { site, user } = account.value;
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Select<string> isBare name="site" label="Site" options={SITES} value={site} choose={(to) => changeAccount({ site: to })} />
      <input
        name="user"
        required
        size={14}
        placeholder="Player"
        aria-label="Player"
        value={user}
        onInput={(event) => changeAccount({ user: event.currentTarget.value })}
      />
      {children}
    </form>
  );
}

export function IntakeStatus(): ComponentChildren {
  return intake.isRunning ? <Progress text={intake.doing} cancel={() => intake.cancel()} /> : <Failure task={intake} />;
}

const MOST_SHOWN = 4;

/** What was left out of the games that came in last. */
export function IntakeNotes(): ComponentChildren {
  const paragraphs = intake.notes.map((note) => <p>{note}</p>);
  return (
    paragraphs.length > 0 && (
      <div class="card stack small notes" role="status">
        {paragraphs.slice(0, MOST_SHOWN)}
        {paragraphs.length > MOST_SHOWN && (
          <details>
            <summary>{counted(paragraphs.length - MOST_SHOWN, "further note")}</summary>
            {paragraphs.slice(MOST_SHOWN)}
          </details>
        )}
        <div class="row">
          <Button onClick={() => intake.clear()}>Dismiss</Button>
        </div>
      </div>
    )
  );
}
