import type { ComponentChildren } from "preact";
import { asOptions, Button, Select } from "../kit/controls";
import { type Field, type Filter, strictness } from "./filter";
import { me } from "./names";

interface FilterBarProps {
  filter: Filter;
  speeds: readonly string[];
  change: (filter: Filter) => void;
  /** Whether it starts unfolded. */
  isOpen: boolean;
  children?: ComponentChildren;
}

export function FilterBar({ filter, speeds, change, isOpen, children }: FilterBarProps): ComponentChildren {
  const input = (field: Field, label: string, isDate = false, placeholder?: string): ComponentChildren => (
    <label>
      {label}
      <input
        name={field}
        {...(isDate ? { type: "date" } : { type: "search" })}
        placeholder={placeholder}
        value={filter[field] ?? ""}
        onInput={(event) => change({ ...filter, [field]: event.currentTarget.value })}
      />
    </label>
  );
  const select = (field: Field, label: string, values: readonly string[]): ComponentChildren => (
    <Select
      name={field}
      label={label}
      options={[["", "any"], ...asOptions(values)]}
      value={filter[field] ?? ""}
      choose={(value) => change({ ...filter, [field]: value })}
    />
  );
  const set = strictness(filter);
  return (
    <details class="card filters" open={isOpen}>
      <summary>Filters{set > 0 && ` (${set} set)`}</summary>
      <div class="fields">
        {input("player", "Player", false, "a first or last name")}
        {select("color", "Colour", ["white", "black"])}
        {(!me.isUnknown || filter.outcome) && select("outcome", "Your outcome", ["won", "drawn", "lost"])}
        {select("speed", "Speed", speeds)}
        {input("opening", "Opening", false, "a part of its name")}
        {input("since", "Since", true)}
        {input("until", "Until", true)}
        {input("games", "Game ids", false, "such as 3,10-20")}
        {children}
        <Button isOff={set === 0} onClick={() => change({})}>
          Clear
        </Button>
      </div>
    </details>
  );
}
