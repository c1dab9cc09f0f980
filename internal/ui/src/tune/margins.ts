import { Task } from "../kit/task";
import { stream } from "../workbench/api";
import type { RuleFile } from "../workbench/shared";

/** These follow internal/author/mutation/margin.go. */
export interface Edge {
  /** The furthest value at which nothing moves, or null if there is no end. */
  readonly last: number | null;
  /** What moves first beyond it, if anything does. */
  readonly fixture?: string;
  readonly from?: string;
  readonly to?: string;
}

export interface Margin {
  readonly param: string;
  readonly low: Edge;
  readonly high: Edge;
}

/** Each can take seconds to find, so that begins only once the file has been still for a moment. */
const PAUSE = 400;

/** How far each param can be turned before a verdict of the gallery moves. */
export class Margins extends Task {
  readonly #known = new Map<string, { readonly margin: Margin; readonly ruleFile: string }>();
  #ruleFile: string | undefined;
  /** The params that have been asked about, for this text. */
  readonly #asked = new Set<string>();

  /** Keeps up with a rule file, for some of its params. Like a Lookup, it is called while the page is drawn. */
  follow(file: RuleFile, wanted: readonly string[]): void {
    const ruleFile = JSON.stringify(file);
    if (ruleFile !== this.#ruleFile) this.refresh();
    this.#ruleFile = ruleFile;
    const params = wanted.filter((name) => !this.#asked.has(name));
    if (params.length === 0 || this.isRunning || this.error) return;
    for (const name of params) this.#asked.add(name);
    void this.run(async (signal) => {
      await new Promise((resume) => setTimeout(resume, PAUSE));
      for await (const { margin } of stream<{ margin: Margin }>("/workbench/tune/margins", { ...file, params }, signal)) {
        this.#known.set(margin.param, { margin, ruleFile });
      }
    });
  }

  /** A stale one is of an earlier text. */
  of(param: string): (Margin & { readonly isStale: boolean }) | undefined {
    const known = this.#known.get(param);
    return known && { ...known.margin, isStale: known.ruleFile !== this.#ruleFile };
  }

  refresh(): void {
    this.cancel();
    this.#asked.clear();
  }
}
