// Calls to the worker, which is started anew if it has died.

import { type Engines, Pool } from "./engines";
import { type FromWorker, KibitzError, type Spawn, type Thread, type ToWorker } from "./messages";

/** Keeps searches, as short texts. A Map will do, and either method may be asynchronous. */
export interface Store {
  get(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  set(key: string, value: string): unknown;
}

export interface Program {
  readonly script: string;
  readonly wasm: string;
  readonly spawn: Spawn;
}

interface Call {
  hear(message: FromWorker): void;
  fail(error: unknown): void;
}

export class Channel {
  /** The request that has loaded the rules, for a new worker. */
  rules: ToWorker | undefined;
  readonly #program: Program;
  readonly #pool: Pool;
  readonly #store: Store | undefined;
  readonly #calls = new Map<number, Call>();
  #thread: Thread | undefined;
  #last = 0;
  #isClosed = false;

  constructor(program: Program, engines: Engines | undefined, store: Store | undefined) {
    this.#program = program;
    this.#pool = new Pool(engines, (message) => this.#tell(message));
    this.#store = store;
  }

  #tell(message: ToWorker): void {
    this.#thread?.post(JSON.stringify(message));
  }

  #start(): void {
    const { spawn, script, wasm } = this.#program;
    const thread = spawn(
      script,
      (message) => thread === this.#thread && this.#hear(JSON.parse(message)),
      (why) => thread === this.#thread && this.#stop(new KibitzError(`kibitz's worker has stopped: ${why}`)),
    );
    this.#thread = thread;
    thread.post(wasm);
    if (this.#store) this.#tell({ kind: "store" });
    if (this.rules) this.#tell(this.rules);
  }

  #stop(error: Error): void {
    this.#thread?.end();
    this.#thread = undefined;
    this.#pool.release();
    for (const call of this.#calls.values()) call.fail(error);
  }

  #hear(message: FromWorker): void {
    const { kind, id, text = "", key = "" } = message;
    if (kind === "link") this.#pool.link(id);
    else if (kind === "say") this.#pool.say(id, text);
    else if (kind === "unlink") this.#pool.unlink(id);
    else if (kind === "get") void this.#keeping((store) => store.get(key)).then((found) => this.#found(id, found));
    else if (kind === "set") void this.#keeping((store) => store.set(key, text));
    else if (kind === "warning") console.warn(`kibitz: ${text}`);
    else this.#calls.get(id)?.hear(message);
  }

  #found(id: number, found: unknown): void {
    this.#tell({ kind: "found", id, text: typeof found === "string" ? found : "" });
  }

  /** A review can do without a store that fails. */
  async #keeping(use: (store: Store) => unknown): Promise<unknown> {
    try {
      return this.#store && (await use(this.#store));
    } catch (error) {
      console.warn("kibitz: the store has failed:", error);
      return undefined;
    }
  }

  /** Gives the value that the worker ends a call with. Whatever else it says of the call goes to `hear`. */
  call(request: ToWorker, signal?: AbortSignal, hear?: (message: FromWorker) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#isClosed) throw new KibitzError("The reviewer has been closed.");
      const id = ++this.#last;
      const end = (): void => {
        this.#calls.delete(id);
        this.#thread?.hold(this.#calls.size > 0);
        signal?.removeEventListener("abort", abort);
      };
      const fail = (error: unknown): void => {
        end();
        this.#tell({ kind: "cancel", id });
        reject(error);
      };
      const abort = (): void => fail(signal?.reason);
      const heed = (message: FromWorker): void => {
        try {
          if (message.kind === "failed") throw new KibitzError(message.text ?? "", message.faults);
          if (message.kind === "done") {
            end();
            resolve(message.value);
          } else hear?.(message);
        } catch (error) {
          fail(error);
        }
      };
      if (!this.#thread) this.#start();
      this.#calls.set(id, { hear: heed, fail });
      this.#thread?.hold(true);
      signal?.addEventListener("abort", abort);
      this.#tell({ ...request, id, engines: this.#pool.size });
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#stop(new KibitzError("The reviewer has been closed."));
  }
}
