import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Step, uciOf } from "./position";
import { useSpeech } from "./spoken";
import type { Typing } from "./typing";

interface MoveFieldProps {
  typing: Typing;
  /** Rejects with what is wrong with the move. */
  play: (typed: string, signal: AbortSignal) => Promise<void>;
  /** The moves that lead to the position on the board. What is wrong in one position is not said in the next. */
  after: readonly Step[];
  placeholder?: string;
}

/** Takes a move from the keyboard. */
export function MoveField({ typing, play, after, placeholder }: MoveFieldProps): ComponentChildren {
  const speech = useSpeech();
  useLayoutEffect(() => {
    if (typing.error) typing.cancel();
  }, [uciOf(after).join()]);
  return (
    <form
      class="move-field"
      onSubmit={(event) => {
        event.preventDefault();
        void typing.submit(play);
      }}
    >
      <input
        name="move"
        aria-label={speech.say("typeMove")}
        placeholder={placeholder ?? speech.say("typeMoveHint")}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={typing.text}
        onInput={(event) => {
          typing.text = event.currentTarget.value;
          typing.error = "";
        }}
      />
      <button type="submit">{speech.say("playMove")}</button>
      <span class="problem" role="status">
        {typing.error}
      </span>
    </form>
  );
}
