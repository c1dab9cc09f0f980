// What passes between the page and its worker. internal/bridge is the other end.

export interface Fault {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export interface Progress {
  /** The moves that have been judged, of all that the call has. */
  readonly done: number;
  readonly total: number;
}

export interface ToWorker {
  readonly kind: "rules" | "review" | "classify" | "play" | "cancel" | "store" | "found" | "heard" | "died";
  readonly id?: number;
  readonly text?: string;
  readonly packs?: Readonly<Record<string, string>>;
  readonly settings?: readonly string[];
  readonly engines?: number;
  readonly effort?: string;
  readonly depth?: number;
  readonly live?: boolean;
  readonly explain?: boolean;
  readonly maySkip?: boolean;
}

export interface FromWorker {
  readonly kind: "done" | "failed" | "game" | "skipped" | "progress" | "link" | "say" | "unlink" | "get" | "set" | "warning";
  readonly id: number;
  readonly text?: string;
  readonly key?: string;
  readonly value?: unknown;
  readonly faults?: readonly Fault[];
}

/** A worker, as a browser or Node has it. */
export interface Thread {
  post(message: string): void;
  /** Says whether Node must wait for it. */
  hold(isBusy: boolean): void;
  end(): void;
}

export type Spawn = (script: string, hear: (message: string) => void, die: (why: string) => void) => Thread;

/** The error of a call. That of a rule file has all its faults. */
export class KibitzError extends Error {
  override readonly name = "KibitzError";
  readonly faults: readonly Fault[];

  constructor(message: string, faults: readonly Fault[] = []) {
    super(message);
    this.faults = faults;
  }
}
