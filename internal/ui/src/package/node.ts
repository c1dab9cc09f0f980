// The package under Node.

import { Worker } from "node:worker_threads";
import type { Spawn } from "./messages";
import { Reviewer, type ReviewerOptions } from "./reviewer";

export * from "./exports";

const PORT = `const { parentPort } = require("node:worker_threads");
globalThis.crypto ??= require("node:crypto").webcrypto;
const port = {
  listen: (hear) => parentPort.on("message", hear),
  post: (message) => parentPort.postMessage(message),
  fail: (error) => setImmediate(() => { throw error; }),
};`;

const spawn: Spawn = (script, hear, die) => {
  const worker = new Worker(PORT + script, { eval: true, execArgv: [] });
  worker.on("message", hear);
  worker.on("error", (error) => die(error.message));
  return {
    post: (message) => worker.postMessage(message),
    hold: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
};

export const createReviewer = (options: ReviewerOptions = {}): Promise<Reviewer> => Reviewer.create(spawn, options);
