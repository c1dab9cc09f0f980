// Which of the library's games count. These follow gameFilter in internal/workbench/library.go.

const FIELDS = ["player", "color", "outcome", "speed", "opening", "since", "until", "games"] as const;

export type Field = (typeof FIELDS)[number];
export type Filter = Readonly<Partial<Record<Field, string>>>;

export const filterIn = (params: URLSearchParams): Filter =>
  Object.fromEntries(FIELDS.flatMap((field) => (params.get(field) ? [[field, params.get(field)]] : [])));

/** How many of its fields are set. */
export const strictness = (filter: Filter): number => Object.values(filter).filter(Boolean).length;

/** Some ids as the field `games` takes them: 3,10-20. */
export function asRanges(ids: readonly number[]): string {
  const all = new Set(ids);
  const sorted = [...all].sort((a, b) => a - b);
  const ends = sorted.filter((id) => !all.has(id + 1));
  return sorted
    .filter((id) => !all.has(id - 1))
    .map((from, i) => (from === ends[i] ? from : `${from}-${ends[i]}`))
    .join();
}
