// bench.js load|old-load|judge|memory prints one measure of the package.

import { readFileSync } from "node:fs";
import { createReviewer } from "kibitz";
import { webAssemblyStockfish } from "./engines.js";

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

const rows = () => readFileSync("rows.jsonl", "utf8").trim().split("\n");

/** The milliseconds from a program's bytes to its loaded rules. */
async function loading(file, then) {
  await import("./wasm_exec.cjs");
  const [go, code] = [new Go(), readFileSync(file)];
  globalThis.kibitzPost = () => {};
  return timed(async () => {
    void go.run((await WebAssembly.instantiate(code, go.importObject)).instance);
    then();
  });
}

const measures = {
  "old-load": () => loading("released.wasm", () => {}),
  load: () => loading("kibitz.wasm", () => kibitzTake('{"kind": "rules", "text": "kibitz"}')),
  start: () => timed(createReviewer),

  /** The time to judge games from their lines, as a share of that for which Stockfish searches them. */
  async judge() {
    let [searching, began] = [0, 0];
    const engine = webAssemblyStockfish();
    const watched = {
      postMessage(line) {
        if (line.startsWith("go")) began = performance.now();
        engine.postMessage(line);
      },
    };
    engine.onmessage = (event) => {
      if (event.data.startsWith("bestmove")) searching += performance.now() - began;
      watched.onmessage?.(event);
    };
    const [searcher, judge] = [await createReviewer({ engine: watched }), await createReviewer()];
    await searcher.review(rows().map((row) => ({ ...JSON.parse(row), positions: undefined })), { effort: "quick" });
    return (await timed(() => judge.review(rows().join("\n")))) / searching;
  },

  /** The memory after 120 games, as a multiple of that after 20. */
  async memory() {
    const [reviewer, games] = [await createReviewer(), rows()];
    const after = async (count) => {
      for (let i = 0; i < count; i++) await reviewer.review(games[i % games.length]);
      gc();
      return process.memoryUsage.rss();
    };
    const first = await after(20);
    return (await after(100)) / first;
  },
};

console.log(await measures[process.argv[2]]());
process.exit();
