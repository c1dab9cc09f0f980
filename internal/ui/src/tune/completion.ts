// Which names can stand where the caret is in a rule file.
import { keysAtEnd } from "./yaml";

/** These follow internal/author/tune/glossary.go. A function's name has its parameters: "value(piece)". */
export interface Entry {
  readonly name: string;
  readonly type: string;
  readonly doc: string;
}

export interface Glossary {
  readonly names: readonly Entry[];
  /** What may follow a dot, by the type of the value before it. */
  readonly fields: Readonly<Record<string, readonly Entry[]>>;
}

export interface Completion {
  /** What stands before the caret, and is to be replaced. */
  readonly typed: string;
  readonly entries: readonly Entry[];
}

/** The keys under which there are expressions, and the sections in which a name has one. */
const EXPRESSIONS = ["when", "value", "by", "cases", "episode", "tactic", "squares", "line", "lines", "share", "arrows", "marks"];
const NAMED = ["let", "helpers", "accuracy"];

function isExpression(before: string): boolean {
  const keys = keysAtEnd(before);
  const [section = ""] = keys;
  if (keys.length === 0 || section === "params") return false;
  if (before.lastIndexOf("{{") > Math.max(before.lastIndexOf("}}"), before.lastIndexOf("\n"))) return true;
  return (NAMED.includes(section) && keys.length === 2) || keys.slice(1).some((key) => EXPRESSIONS.includes(key));
}

/** What an entry is typed as. */
export const spelling = ({ name }: Entry): string => name.replace(/\(.+\)$/, "(");

const bare = ({ name }: Entry): string => name.replace(/\(.*/, "");

function typeOf(path: string, glossary: Glossary): string {
  const named = glossary.names.find((entry) => bare(entry) === path);
  const dot = path.lastIndexOf(".");
  if (named || dot < 0) return named?.type ?? "";
  return fieldsOf(path.slice(0, dot), glossary).find((entry) => bare(entry) === path.slice(dot + 1))?.type ?? "";
}

const fieldsOf = (path: string, glossary: Glossary): readonly Entry[] => glossary.fields[typeOf(path, glossary)] ?? [];

/** A call has the type of its function, whatever its arguments. */
function withoutArguments(text: string): string {
  const shorter = text.replace(/(?<=\w)\([^()]*\)(?=\.)|\([^()]*\)(?=.*\)\.)/, "");
  return shorter === text ? text : withoutArguments(shorter);
}

/** Takes the text up to the caret. */
export function complete(before: string, glossary: Glossary): Completion | undefined {
  if (!isExpression(before)) return undefined;
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const path = /(?:[A-Za-z_][\w.]*)?$/.exec(withoutArguments(line))?.[0] ?? "";
  const matching = (typed: string, all: readonly Entry[]): Completion | undefined => {
    const entries = all.filter(({ name }) => name.toLowerCase().startsWith(typed.toLowerCase()));
    const depth = (entry: Entry): number => (entry.name === typed ? 0 : bare(entry).split(".").length);
    return entries.some(({ name }) => name !== typed)
      ? { typed, entries: entries.sort((a, b) => depth(a) - depth(b)) }
      : undefined;
  };
  const dot = path.lastIndexOf(".");
  const fields = dot < 0 ? undefined : matching(path.slice(dot + 1), fieldsOf(path.slice(0, dot), glossary));
  return (line.endsWith(path) ? matching(path, glossary.names) : undefined) ?? fields;
}
