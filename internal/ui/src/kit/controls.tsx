// The controls that every page uses.

import type { ComponentChildren, ComponentProps } from "preact";
import type { Discards } from "./discards";
import { currentNotice, dismissNotices } from "./notice";
import type { Task } from "./task";

type ButtonProps = Omit<ComponentProps<"button">, "disabled"> & { isOff?: boolean };

/** One that is off still takes the focus, which a disabled one would drop. */
export function Button({ isOff, onClick, ...props }: ButtonProps): ComponentChildren {
  return <button type="button" {...props} aria-disabled={isOff || undefined} onClick={isOff ? undefined : onClick} />;
}

const ICONS = {
  first: "M6 5v14M19 5l-9 7 9 7z",
  back: "M16 5l-9 7 9 7z",
  forward: "M8 5l9 7-9 7z",
  last: "M18 5v14M5 5l9 7-9 7z",
  flip: "M8 20V5M8 4l-3 4h6zM16 4v15M16 20l-3-4h6z",
};

export function IconButton({
  icon,
  label,
  ...props
}: ButtonProps & { icon: keyof typeof ICONS; label: string }): ComponentChildren {
  return (
    <Button {...props} aria-label={label} title={label}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </Button>
  );
}

interface Options<T> {
  label: string;
  options: readonly (readonly [value: T, text: string])[];
  value: T;
  choose: (value: T) => void;
}

/** A row of buttons, of which one is pressed. */
export function Choice<T>({ label, options, value, choose }: Options<T>): ComponentChildren {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map(([each, text]) => (
        <Button aria-pressed={each === value} onClick={() => each !== value && choose(each)}>
          {text}
        </Button>
      ))}
    </fieldset>
  );
}

export function Select<T extends string | number>(props: Options<T> & { name: string; isBare?: boolean }): ComponentChildren {
  const { label, options, value, choose, name, isBare } = props;
  const pick = (index: number): void => {
    const picked = options[index];
    if (picked) choose(picked[0]);
  };
  return (
    <label>
      {!isBare && label}
      <select name={name} aria-label={label} value={value} onInput={(event) => pick(event.currentTarget.selectedIndex)}>
        {options.map(([each, text]) => (
          <option value={each}>{text}</option>
        ))}
      </select>
    </label>
  );
}

/** Options that read as their values do. */
export const asOptions = (values: readonly string[]): [string, string][] => values.map((value) => [value, value]);

/** Offers what was discarded, if anything was. */
export function Earlier<T>(props: {
  label: string;
  discards: Discards<T>;
  describe: (value: T) => string;
  restore: (value: T) => void;
}): ComponentChildren {
  const { all } = props.discards;
  const when = (time: number): string => new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  const options = all.map(({ time, value }, i) => [i, `${when(time)}: ${props.describe(value)}`] as const);
  return (
    all.length > 0 && (
      <Select
        isBare
        name="earlier"
        label={props.label}
        options={[[-1, props.label], ...options]}
        value={-1}
        choose={(i) => all[i] && props.restore(all[i].value)}
      />
    )
  );
}

/** Says why a task failed, and offers to try it again. */
export function Failure({ task, again }: { task: Task; again?: () => void }): ComponentChildren {
  return (
    task.error && (
      <div class="row problem" role="alert">
        <span>{task.error}</span>
        {again && <Button onClick={again}>Try again</Button>}
      </div>
    )
  );
}

/** Shows work under way. Without a total it shows only that something is. */
export function Progress(props: { text: string; done?: number; total?: number; cancel: () => void }): ComponentChildren {
  return (
    <div class="row progress">
      <progress
        key={props.total ? "known" : "unknown"}
        aria-label="Progress"
        max={props.total}
        value={props.total ? props.done : undefined}
      />
      <span class="muted">{props.text}</span>
      <Button onClick={props.cancel}>Cancel</Button>
    </div>
  );
}

export function NoticeBar(): ComponentChildren {
  const { text, undo } = currentNotice() ?? {};
  return (
    <div class="notices" role="status">
      {text && (
        <div class="notice row">
          <span>{text}</span>
          {undo && (
            <>
              <Button
                onClick={() => {
                  dismissNotices();
                  undo();
                }}
              >
                Undo
              </Button>
              <Button aria-label="Close" onClick={dismissNotices}>
                ×
              </Button>
            </>
          )}
        </div>
      )}
    </div>
  );
}

/** A button that opens the browser's dialog for files. */
export function FilePicker(props: {
  children: ComponentChildren;
  multiple?: boolean;
  take: (files: File[]) => void;
}): ComponentChildren {
  return (
    <>
      <Button onClick={(event) => event.currentTarget.parentElement?.querySelector<HTMLElement>("[type=file]")?.click()}>
        {props.children}
      </Button>
      <input
        type="file"
        multiple={props.multiple}
        hidden
        onChange={({ currentTarget: picker }) => {
          props.take(Array.from(picker.files ?? []));
          picker.value = "";
        }}
      />
    </>
  );
}
