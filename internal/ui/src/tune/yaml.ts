// A rule file's structure, read so that a half-written one has it too.
import { yamlLanguage } from "@codemirror/lang-yaml";
import type { SyntaxNode } from "@lezer/common";

const keyOf = (text: string, pair: SyntaxNode): string => text.slice(pair.from, pair.getChild("Key")?.to).trim();

/** The keys that lead to the value which a text ends in. There are none in a comment. */
export function keysAtEnd(text: string): string[] {
  const keys: string[] = [];
  for (
    let node: SyntaxNode | null = yamlLanguage.parser.parse(text).resolveInner(text.trimEnd().length, -1);
    node;
    node = node.parent
  ) {
    if (node.name === "Comment") return [];
    if (node.name === "Pair" && node.getChild(":")) keys.unshift(keyOf(text, node));
  }
  return keys;
}

const mappingIn = (node: SyntaxNode | null | undefined): SyntaxNode | undefined =>
  node?.getChild("BlockMapping") ?? node?.getChild("FlowMapping") ?? undefined;

/** Writes a param's value as the server would, for when that cannot be asked. */
export function withSetting(text: string, name: string, typed: string): string {
  const value = /^(true|false|[-+]?[\d.]+)$/.test(typed) ? typed : JSON.stringify(typed);
  const pairIn = (node: SyntaxNode | null | undefined, key: string): SyntaxNode | undefined =>
    mappingIn(node)
      ?.getChildren("Pair")
      .find((pair) => keyOf(text, pair) === key);
  const put = (from: number, to: number, written: string): string => text.slice(0, from) + written + text.slice(to);
  const params = pairIn(yamlLanguage.parser.parse(text).topNode.getChild("Document"), "params");
  const param = pairIn(params, name);
  const own = pairIn(param, "value") ?? param;
  const old = own?.lastChild;
  if (old?.name.endsWith("Literal")) return put(old.from, old.to, value);
  if (!params) return `${text.trimEnd()}\nparams:\n  ${name}: ${value}\n`;
  const [mapping, entry] = mappingIn(param) ? [mappingIn(param), `value: ${value}`] : [mappingIn(params), `${name}: ${value}`];
  if (mapping?.name === "FlowMapping") return put(mapping.from + 1, mapping.from + 1, `${entry}, `);
  const first = mapping?.getChild("Pair")?.from;
  if (first !== undefined) return put(first, first, `${entry}\n${text.slice(text.lastIndexOf("\n", first) + 1, first)}`);
  const end = `${text}\n`.indexOf("\n", params.from);
  return put(end, end, `\n  ${entry}`);
}
