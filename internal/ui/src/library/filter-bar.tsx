import { asOptions, Button, Select } from "../kit/controls";
import type { Child } from "../kit/jsx-runtime";
import { type Field, type Filter, strictness } from "./filter";

interface FilterBarProps {
  filter: Filter;
  speeds: readonly string[];
  change: (filter: Filter) => void;
  /** Whether it starts unfolded. */
  isOpen: boolean;
  children?: Child;
}

export function FilterBar({ filter, speeds, change, isOpen, children }: FilterBarProps): Child {
  const input = (field: Field, label: string, type = "search", placeholder?: string): Child => (
    <label>
      {label}
      <input
        name={field}
        type={type}
        placeholder={placeholder}
        value={filter[field] ?? ""}
        oninput={(event) => change({ ...filter, [field]: event.currentTarget.value })}
      />
    </label>
  );
  const select = (field: Field, label: string, values: readonly string[]): Child => (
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
        {input("player", "Player", "search", "a part of a name")}
        {select("color", "Colour", ["white", "black"])}
        {select("outcome", "Outcome", ["won", "drawn", "lost"])}
        {select("speed", "Speed", speeds)}
        {input("opening", "Opening", "search", "a part of its name")}
        {input("since", "Since", "date")}
        {input("until", "Until", "date")}
        {input("games", "Game ids", "search", "such as 3,10-20")}
        {children}
        <Button isOff={set === 0} onclick={() => change({})}>
          Clear
        </Button>
      </div>
    </details>
  );
}
