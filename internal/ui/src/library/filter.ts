// Which of the library's games count. These follow gameFilter in internal/workbench/library.go.

const FIELDS = ["player", "color", "outcome", "speed", "opening", "since", "until", "games"] as const;

export type Field = (typeof FIELDS)[number];
export type Filter = Readonly<Partial<Record<Field, string>>>;

export const filterIn = (params: URLSearchParams): Filter =>
  Object.fromEntries(FIELDS.flatMap((field) => (params.get(field) ? [[field, params.get(field)]] : [])));

/** How many of its fields are set. */
export const strictness = (filter: Filter): number => Object.values(filter).filter(Boolean).length;
