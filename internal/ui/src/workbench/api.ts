// Talking to the server. Each tab declares its own routes with these.

import { changed } from "../kit/changes";

const STOPPED = "The server does not answer. Is kibitz serve still running?";

/** A browser reports any failure of the network as a TypeError, in words of its own. */
async function reaching<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  const result = await work.catch((error: unknown) => {
    throw error instanceof TypeError ? new Error(STOPPED) : error;
  });
  signal?.throwIfAborted();
  changed();
  return result;
}

/** This follows engine.Fault. */
export interface Fault {
  readonly file: string;
  /** From 1, or 0 if it has no place. */
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** The server's answer to a request that it will not do. */
export class Refusal extends Error {
  readonly faults: readonly Fault[] | undefined;

  constructor({ error, faults }: { error: string; faults?: readonly Fault[] }) {
    super(sentence(error));
    this.faults = faults;
  }
}

/** Without a body it is a GET. It rejects with a sentence for the user, or once the signal has aborted. */
export async function call(path: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const posted = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await reaching(fetch(path, { ...posted, signal }), signal);
  if (response.ok) return response;
  throw new Refusal(await response.json().catch(() => ({ error: `the server answers ${response.status}` })));
}

/** Go's errors start in lower case. One that starts with a move or a file's name must stay so. */
export const sentence = (error: string): string => error.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase());

export async function ask<Answer>(path: string, body?: object, signal?: AbortSignal): Promise<Answer> {
  return reaching<Answer>((await call(path, body, signal)).json(), signal);
}

/** Yields the lines of an answer as they come. One with an `error` ends it. */
export async function* stream<Line extends object>(path: string, body: object, signal?: AbortSignal): AsyncGenerator<Line> {
  const reader = (await call(path, body, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; reader; ) {
    const { done, value } = await reaching(reader.read(), signal);
    if (done) return;
    const lines = value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const text of lines) {
      const line = JSON.parse(text) as Line;
      if ("error" in line && typeof line.error === "string") throw new Error(sentence(line.error));
      yield line;
      signal?.throwIfAborted();
      changed();
    }
  }
}
