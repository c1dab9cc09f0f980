// The package in a browser. Its worker starts from a blob, so that no bundler needs to be told of a file.

import type { Spawn } from "./messages";
import { Reviewer, type ReviewerOptions } from "./reviewer";

export * from "./exports";

const PORT = `const port = {
  listen: (hear) => addEventListener("message", (event) => hear(event.data)),
  post: (message) => postMessage(message),
  fail: (error) => reportError(error),
};`;

const spawn: Spawn = (script, hear, die) => {
  const address = URL.createObjectURL(new Blob([PORT, script], { type: "text/javascript" }));
  const worker = new Worker(address, { name: "kibitz" });
  worker.onmessage = (event: MessageEvent<string>) => hear(event.data);
  worker.onerror = (event) => die(event.message ?? "it could not be started: does the page's policy allow worker-src blob:?");
  return {
    post: (message) => worker.postMessage(message),
    hold: () => {},
    end: () => {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
};

/** Starts a reviewer. A faulty rule file fails it with a KibitzError that lists the faults. */
export const createReviewer = (options: ReviewerOptions = {}): Promise<Reviewer> => Reviewer.create(spawn, options);
