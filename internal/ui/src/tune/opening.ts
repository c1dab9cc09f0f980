// Which of some files that are opened together is the rule file, and which are its packs.
import type { Packs, RuleFile } from "../workbench/shared";

const isNamedIn = (texts: readonly string[], name: string): boolean =>
  texts.some((text) =>
    text
      .replace(/#.*/g, "")
      .split(/[\s,[\]"'/\\]+/)
      .includes(name),
  );

/** Packs alone go to the file that names them, or else to a new one that lays them over a philosophy. */
export function arrange(opened: Packs, current: RuleFile | undefined, base: string): RuleFile {
  const unnamed = Object.keys(opened).filter((name) => !isNamedIn(Object.values(opened), name));
  const known = current ? [current.ruleFile, ...Object.values(current.packs)] : [];
  if (current && unnamed.every((name) => isNamedIn(known, name))) return { ...current, packs: { ...current.packs, ...opened } };
  const main = unnamed.find((name) => /^(extends|name|grades):/m.test(opened[name] ?? ""));
  const { [main ?? ""]: ruleFile, ...packs } = opened;
  const uses = JSON.stringify(unnamed.map((name) => `./${name}`));
  return { ruleFile: ruleFile ?? `name: my-${base}\nextends: ${base}\nuse: ${uses}\n`, packs };
}
