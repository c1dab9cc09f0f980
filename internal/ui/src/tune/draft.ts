import { Discards } from "../kit/discards";
import { notify } from "../kit/notice";
import { Stored } from "../kit/stored";
import { Task } from "../kit/task";
import { ask, type Fault } from "../workbench/api";
import { type Packs, type RuleFile, ruleFileOf, ruleFiles, rulePacks } from "../workbench/shared";
import type { Param } from "../workbench/tab";
import type { Entry } from "./completion";
import type { Chapter } from "./words";
import { withSetting } from "./yaml";

/** What messages call the rule file. */
export const MAIN = "rules.yaml";

/** This follows internal/workbench/tune.go. */
export interface Reading {
  readonly ruleFile: string;
  readonly waiting?: readonly string[];
  readonly refused?: readonly string[];
  readonly faults?: readonly Fault[];
  readonly notes?: readonly Fault[];
  readonly name?: string;
  /** The philosophy that it is compared with. */
  readonly base: string;
  readonly words?: readonly Chapter[];
  readonly params?: readonly Param[];
  readonly definitions?: readonly Entry[];
}

/** The values of params, as they were typed. */
type Settings = Readonly<Record<string, string>>;

/** A file as it was, with the settings that were yet to be written into it. */
export interface Version {
  /** Undefined for a new one. */
  readonly text?: string;
  readonly packs?: Packs;
  readonly settings?: Settings;
}

const isSame = <T>(a: T, b: T): boolean => JSON.stringify(a) === JSON.stringify(b);

const written = (settings: Settings): string[] => Object.entries(settings).map(([name, value]) => `${name}=${value}`);

/**
 * The rule file that started from one philosophy. Its text is the one truth. A control's change is a
 * setting, which is kept until the server has written it into that text.
 */
export class Draft {
  /** What the server last made of the file. */
  reading: Reading | undefined;
  /** The file as it last was without faults. */
  sound: RuleFile | undefined;
  /** Why a param's last setting was refused, by its name. */
  readonly refusals = new Map<string, string>();
  readonly syncing = new Task();
  readonly earlier: Discards<Version>;
  readonly #settings: Stored<Settings>;
  readonly #fallbacks = new Map<string, string | undefined>();
  #synced: Promise<unknown> | undefined;
  #isStale = false;
  /** A new file, which is no loss. */
  #untouched: string | undefined;

  constructor(readonly base: string) {
    this.#settings = new Stored<Settings>(`settings.${base}`, {});
    this.earlier = new Discards<Version>(`ruleFiles.${base}`, (whole, part) =>
      isSame([whole.text, whole.packs], [part.text, part.packs]),
    );
  }

  /** Undefined until the server has made a new one. */
  get text(): string | undefined {
    return ruleFiles.value[this.base];
  }

  get packs(): Packs {
    return rulePacks.value[this.base] ?? {};
  }

  /** Whether `sound` is the file as it stands. */
  get isSound(): boolean {
    return isSame(this.sound, ruleFileOf(this.base)) && Object.keys(this.settings).length === 0;
  }

  /** Those that are not in the text yet. */
  get settings(): Settings {
    return this.#settings.value;
  }

  edit(text: string, file = MAIN): void {
    if (file === MAIN) this.#keep(text);
    else this.#keepPacks({ ...this.packs, [file]: text });
    void this.sync();
  }

  /** If the value is refused the param gets the fallback, and not some half-typed value on the way to it. */
  set(name: string, value: string, fallback?: string): void {
    this.#fallbacks.set(name, fallback);
    this.#settings.value = { ...this.settings, [name]: value };
    this.refusals.delete(name);
    void this.sync();
  }

  /** Takes another version. The old can be had back. */
  replace({ text, packs = {}, settings = {} }: Version, message: string): void {
    const before = { text: this.text, packs: this.packs, settings: this.settings };
    this.#settings.value = settings;
    this.refusals.clear();
    this.#keep(text);
    this.#keepPacks(packs);
    void this.sync();
    const isLoss = before.text !== undefined && before.text !== this.#untouched;
    if (isLoss) this.earlier.add(before);
    notify(message, isLoss ? () => this.replace(before, "The rule file is as it was.") : undefined);
  }

  /** The file with every setting, also one that the server has not written into it. */
  async whole(): Promise<string> {
    await this.sync();
    return Object.entries(this.settings).reduce((text, [name, value]) => withSetting(text, name, value), this.text ?? "");
  }

  /** Keeps up with an edit in another of the browser's tabs. Like a Lookup, it is called while the page is drawn. */
  follow(): void {
    if (this.reading && this.reading.ruleFile !== this.text && !this.syncing.isRunning && !this.syncing.error) void this.sync();
  }

  /** Resolves once the server has seen every change, or has failed to. */
  sync(): Promise<unknown> {
    this.#isStale = true;
    this.#synced ??= this.syncing.run(async (signal) => {
      try {
        while (this.#isStale) await this.#exchange(signal);
      } finally {
        this.#synced = undefined;
      }
    });
    return this.#synced;
  }

  async #exchange(signal: AbortSignal): Promise<void> {
    this.#isStale = false;
    const { base, text, packs, settings: sent } = this;
    const reading = await ask<Reading>("/workbench/tune/draft", { base, ruleFile: text, packs, set: written(sent) }, signal);
    if (this.text !== text) return; // it was edited meanwhile, and is sent again
    this.reading = reading;
    if (text === undefined) this.#untouched = reading.ruleFile;
    if (reading.ruleFile !== text) this.#keep(reading.ruleFile);
    if (!reading.faults) this.sound = { ruleFile: reading.ruleFile, packs };
    const open = Object.entries(this.settings).flatMap(([name, value]): [string, string][] => {
      const setting = `${name}=${value}`;
      if (sent[name] !== value || reading.waiting?.includes(setting)) return [[name, value]];
      const refusal = reading.refused?.find((each) => each.startsWith(`${setting}: `));
      if (!refusal) return [];
      this.refusals.set(name, refusal.slice(setting.length + 2));
      const fallback = this.#fallbacks.get(name) ?? value;
      const isThere = reading.params?.some((param) => param.name === name && String(param.value) === fallback);
      if (fallback === value || isThere) return [];
      this.#isStale = true;
      return [[name, fallback]];
    });
    this.#settings.value = Object.fromEntries(open);
  }

  #keepPacks(packs: Packs): void {
    rulePacks.value = { ...rulePacks.value, [this.base]: packs };
  }

  #keep(text: string | undefined): void {
    const { [this.base]: _, ...others } = ruleFiles.value;
    ruleFiles.value = text === undefined ? others : { ...others, [this.base]: text };
  }
}
