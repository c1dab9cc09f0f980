import type { Params } from "../kit/address";
import { Lookup } from "../kit/lookup";
import { Stored } from "../kit/stored";
import { download } from "../kit/transfer";
import { ask } from "../workbench/api";
import { Bench, type Place } from "./bench";
import type { Glossary } from "./completion";
import { Offer } from "./offer";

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
  readonly offer = new Offer();
  readonly #glossaries = new Lookup<Glossary>();

  constructor(readonly bases: readonly string[]) {}

  get bench(): Bench {
    const bench = this.#benches.get(this.#base) ?? new Bench(this.#base);
    this.#benches.set(this.#base, bench);
    return bench;
  }

  /** The names of the rule language, after those that the file itself has. */
  get glossary(): Glossary {
    const known = this.#glossaries.get("", (signal) => ask<Glossary>("/workbench/tune/glossary", undefined, signal));
    return { names: [...(known?.names ?? []), ...(this.bench.draft.reading?.definitions ?? [])], fields: known?.fields ?? {} };
  }

  open(params: URLSearchParams): void {
    const pane = params.get("pane");
    this.#base = [params.get("base"), this.#last.value].find((base) => base && this.bases.includes(base)) ?? this.bases[0] ?? "";
    this.#last.value = this.#base;
    this.pane = pane === "file" || pane === "words" ? pane : "params";
    this.sought = params.get("find") ?? "";
    this.place = Object.fromEntries(["case", "game", "effort"].map((key) => [key, params.get(key) ?? undefined]));
    this.#glossaries.cancel();
    this.bench.cases.forget();
    this.bench.goOn();
  }

  address(place = this.place): Params {
    return { base: this.#base, pane: this.pane === "params" ? undefined : this.pane, find: this.sought, ...place };
  }

  /** A file is saved as it stands, with whatever faults. */
  async save(): Promise<void> {
    const { draft } = this.bench;
    const text = await draft.whole();
    download(`${(draft.reading?.name ?? `my-${draft.base}`).replace(/[^\w-]+/g, "-")}.yaml`, text);
  }
}
