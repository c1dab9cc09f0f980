import { hashOf, navigate, type Params } from "../kit/address";
import { Stored } from "../kit/stored";
import { Task } from "../kit/task";
import { download, fileName } from "../kit/transfer";
import { ask } from "../workbench/api";
import { ruleFileOf } from "../workbench/shared";
import { Bench, type Place } from "./bench";
import type { Glossary } from "./completion";
import { MAIN, type Reading } from "./draft";
import { arrange } from "./opening";

export type Pane = "params" | "file" | "words";

/** The Tune tab: a bench for each philosophy, of which one is shown. */
export class Tuning {
  readonly #benches = new Map<string, Bench>();
  readonly #last = new Stored("base", "");
  #base = "";
  pane: Pane = "params";
  /** What the thresholds are searched for. */
  sought = "";
  /** The move that is on the board, if it has a case. */
  place: Place = {};
  #file = MAIN;
  readonly opening = new Task();
  #language: Glossary | undefined;

  constructor(readonly bases: readonly string[]) {}

  get bench(): Bench {
    const bench = this.#benches.get(this.#base) ?? new Bench(this.#base);
    this.#benches.set(this.#base, bench);
    return bench;
  }

  /** The one that the editor shows: the rule file or a pack. */
  get file(): string {
    return this.#file in this.bench.draft.packs ? this.#file : MAIN;
  }

  set file(name: string) {
    this.#file = name;
  }

  /** The names of the rule language, if the server answers, and those that the file itself has. */
  async glossary(): Promise<Glossary> {
    this.#language ??= await ask<Glossary>("/workbench/tune/glossary").catch(() => undefined);
    const { names = [], fields = {} } = this.#language ?? {};
    return { names: [...names, ...(this.bench.draft.reading?.definitions ?? [])], fields };
  }

  open(params: URLSearchParams): void {
    const pane = params.get("pane");
    this.#base = [params.get("base"), this.#last.value].find((base) => base && this.bases.includes(base)) ?? this.bases[0] ?? "";
    this.#last.value = this.#base;
    this.pane = pane === "file" || pane === "words" ? pane : "params";
    this.sought = params.get("find") ?? "";
    this.place = Object.fromEntries(["case", "game", "effort"].map((key) => [key, params.get(key) ?? undefined]));
    this.bench.cases.forget();
    this.bench.goOn();
  }

  address(place = this.place): Params {
    return { base: this.#base, pane: this.pane === "params" ? undefined : this.pane, find: this.sought, ...place };
  }

  /** Opens a rule file, its packs or both, at the bench of the philosophy that it extends. */
  load(files: readonly File[]): void {
    void this.opening.run(async (signal) => {
      const opened: Record<string, string> = {};
      for (const file of files) opened[file.name] = await ask<string>("/workbench/tune/decode", file, signal);
      const arranged = arrange(opened, ruleFileOf(this.#base), this.#base);
      const { base } = await ask<Reading>("/workbench/tune/draft", { base: this.#base, ...arranged }, signal);
      if (base !== this.#base) navigate(hashOf("tune", { ...this.address({}), base }));
      const names = Object.keys(opened);
      this.bench.draft.replace(
        { text: arranged.ruleFile, packs: arranged.packs },
        `${names.join(", ")} ${names.length > 1 ? "are" : "is"} open.`,
      );
    });
  }

  /** Saves the pack that the editor shows, or else the rule file, with whatever faults. */
  async save(): Promise<void> {
    const { draft } = this.bench;
    const pack = this.pane === "file" ? draft.packs[this.file] : undefined;
    if (pack !== undefined) return download(this.file, pack);
    const text = await draft.whole();
    download(`${fileName(draft.reading?.name ?? `my-${draft.base}`)}.yaml`, text);
  }
}
