// How a verdict was reached, looked up in its review's table.

import type { Judged } from "./analyst";

export interface Value {
  readonly name: string;
  readonly value: string;
  readonly from: readonly Value[];
}

export interface Condition {
  readonly text: string;
  readonly result: string;
  readonly values: readonly Value[];
}

export interface Rule {
  readonly id: string;
  readonly result: string;
  readonly section: string;
  readonly label: string;
  readonly conditions: readonly Condition[];
}

export function rulesOf({ verdict, traces }: Judged): Rule[] {
  if (!traces) return [];
  const text = (index = -1): string => traces.texts[index] ?? "";
  const value = (index: number): Value => {
    const [name, read, ...from] = traces.values[index] ?? [];
    return { name: text(name), value: text(read), from: from.map(value) };
  };
  const condition = (index: number): Condition => {
    const [source, result, ...values] = traces.conditions[index] ?? [];
    return { text: text(source), result: text(result), values: values.map(value) };
  };
  return (verdict.trace ?? []).map((index) => {
    const [id, result, section, label, ...conditions] = traces.rules[index] ?? [];
    return {
      id: text(id),
      result: text(result),
      section: text(section),
      label: text(label),
      conditions: conditions.map(condition),
    };
  });
}
