import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** Runs a program as an engine that counts its searches. */
export function program(command = process.env.STOCKFISH, ...args) {
  const child = spawn(command, args);
  const engine = {
    searches: 0,
    postMessage(line) {
      if (line.startsWith("go")) engine.searches++;
      child.stdin.write(`${line}\n`);
    },
    terminate: () => child.kill(),
  };
  child.stdin.on("error", () => {});
  child.on("exit", () => engine.onerror?.({ message: "it has exited" }));
  createInterface({ input: child.stdout }).on("line", (data) => engine.onmessage?.({ data }));
  return engine;
}

export const webAssemblyStockfish = () => program(process.execPath, "node_modules/stockfish/bin/stockfish-19-lite-single.js");
