import type { ComponentChildren } from "preact";
import { hashOf, type Params } from "../kit/address";
import type { Label } from "../record";
import { NO_ENGINE } from "./shared";

/** A threshold of a rule set. */
export interface Param {
  readonly name: string;
  readonly value: number | boolean | string;
  readonly doc: string;
  readonly min: number | null;
  readonly max: number | null;
}

export interface RuleSet {
  readonly name: string;
  readonly description: string;
  readonly builtin: boolean;
  readonly params: readonly Param[];
  readonly labels: readonly Label[];
}

/** What the server has to offer. The first rule set is its default. */
export interface Setup {
  readonly rules: readonly RuleSet[];
  readonly efforts: readonly string[];
  readonly hasLibrary: boolean;
  /** Why there is no chess engine, or "". */
  readonly engineFault: string;
}

export const labelsFor = (setup: Setup, rules: string): readonly Label[] =>
  setup.rules.find(({ name }) => name === rules)?.labels ?? [];

/** The address of a review, which does without a chess engine if the server has none. */
export const reviewHash = (setup: Setup, params: Params): string =>
  hashOf("review", { effort: setup.engineFault && NO_ENGINE, ...params });

/** One of the workbench's tabs. It lives as long as the page, shown or not. */
export interface Tab {
  /** Goes to the view that an address names. */
  open(params: URLSearchParams): void;
  /** The address of the view that it is on. The browser's is kept the same. */
  address(): Params;
  draw(): ComponentChildren;
  /** Hears of a key that no control needs, and says whether it has used it. */
  key?(key: string): boolean;
  /** Takes the files that are dropped on it. Without this they go to the first tab. */
  drop?(files: readonly File[]): void;
  /** Tells its views apart. Going to another starts at the top of the page. */
  title?(): string;
}
