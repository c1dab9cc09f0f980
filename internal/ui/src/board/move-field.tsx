import type { Child } from "../kit/jsx-runtime";
import type { Typing } from "./typing";

interface MoveFieldProps {
  typing: Typing;
  /** Rejects with what is wrong with the move. */
  play: (typed: string, signal: AbortSignal) => Promise<void>;
  placeholder?: string;
}

/** Takes a move from the keyboard. */
export function MoveField({ typing, play, placeholder = "Type a move, such as Nf3" }: MoveFieldProps): Child {
  return (
    <form
      class="move-field"
      onsubmit={(event) => {
        event.preventDefault();
        void typing.submit(play);
      }}
    >
      <input
        name="move"
        aria-label="Type a move"
        placeholder={placeholder}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        value={typing.text}
        oninput={(event) => {
          typing.text = event.currentTarget.value;
          typing.error = "";
        }}
      />
      <button type="submit">Move</button>
      <span class="problem" role="status">
        {typing.error}
      </span>
    </form>
  );
}
