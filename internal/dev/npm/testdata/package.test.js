import assert from "node:assert/strict";
import test from "node:test";
import { createReviewer, KibitzError } from "kibitz";
import { program, webAssemblyStockfish } from "./engines.js";

const FOOL = "1. f3 e5 2. g4 Qh4# 0-1";
const LEGAL = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#";
const quickly = { depth: 5 };

async function reviewerOf(t, options) {
  const reviewer = await createReviewer({ rules: "wintrchess", ...options });
  t.after(() => reviewer.close());
  return reviewer;
}

function started(t) {
  const engine = program();
  t.after(engine.terminate);
  return engine;
}

test("bad input fails its own call alone", async (t) => {
  const reviewer = await reviewerOf(t, { rules: "sacrifice" });
  const positions = [{ lines: [{ cp: 25, pv: ["e2e4"] }] }, { lines: [{ cp: 400, pv: ["e7e5"] }] }];
  const good = { moves: ["f3"], positions };
  const bad = { moves: ["f3"], positions: [positions[1], positions[1]] };
  await assert.rejects(reviewer.review([good, bad]), /game 2.*ply 1.*"pv"/);
  await assert.rejects(reviewer.review(FOOL), /no chess engine/);
  await assert.rejects(reviewer.review(undefined), KibitzError);
  await assert.rejects(reviewer.review(good, { effort: "hard" }), /unknown effort "hard"/);
  await assert.rejects(reviewer.review(good, { depth: "deep" }), /"depth" cannot be a JSON string/);
  await assert.rejects(reviewer.classify({ move: "e5", lines: positions[0].lines }), /e5/);
  await assert.rejects(reviewer.setRules({ rules: "extends: lichess\nlet:\n  x: scor.after" }), ({ faults: [fault] }) => {
    return fault.line === 3 && fault.column === 6 && fault.message.includes("scor");
  });

  const skipped = [];
  const games = await reviewer.review([bad, good], { onSkipped: (error) => skipped.push(error.message) });
  assert.deepEqual(games.map(({ game, rules, moves }) => [game, rules.name, moves[0].grade]), [[2, "sacrifice", "blunder"]]);
  assert.equal(skipped.length, 1);
  assert.equal((await reviewer.classify({ move: "e2e4", lines: positions[0].lines })).grade, "best");
  const live = reviewer.follow({ positions: [positions[0]] });
  await reviewer.setRules({ rules: "lichess" });
  assert.equal((await live.play("f3", { position: positions[1] })).grade, "blunder");
  await reviewer.close();
  await assert.rejects(reviewer.review(good), /closed/);
});

test("a store spares the searches", async (t) => {
  const [engine, kept, progress] = [started(t), new Map(), []];
  const first = await reviewerOf(t, { engine, store: kept });
  const [before] = await first.review(LEGAL, { ...quickly, onProgress: (told) => progress.push(told) });
  assert.deepEqual(progress.at(-1), { done: 13, total: 13 });
  await first.close();

  const searches = engine.searches;
  const store = { get: async (key) => kept.get(key), set: async () => {} };
  const [after] = await (await reviewerOf(t, { engine, store, params: { accuracyDecay: 9 } })).review(LEGAL, quickly);
  assert.equal(engine.searches, searches);
  assert.ok(after.black.accuracy < before.black.accuracy);
});

test("a cancelled search leaves the engine fit for the next", async (t) => {
  const engine = started(t);
  const reviewer = await reviewerOf(t, { engine });
  const running = new AbortController();
  const send = engine.postMessage;
  engine.postMessage = (line) => {
    send(line);
    if (line.startsWith("go")) running.abort();
  };
  await assert.rejects(reviewer.review(LEGAL, { depth: 40, signal: running.signal }), { name: "AbortError" });
  assert.equal((await reviewer.review(FOOL, quickly))[0].moves[2].refutation[0], "Qh4#");
});

test("a pool goes on without a dead engine", async (t) => {
  const dead = {
    postMessage() {
      throw new Error("out of memory");
    },
  };
  const reviewer = await reviewerOf(t, { engine: [dead, started(t)] });
  await assert.rejects(reviewer.review(LEGAL, quickly), /chess engine.*out of memory/);
  assert.equal((await reviewer.review(LEGAL, quickly))[0].moves.length, 13);
});

test("an engine that was given as a function is replaced", async (t) => {
  const engines = [];
  const reviewer = await reviewerOf(t, { engine: () => engines[engines.push(program()) - 1] });
  await reviewer.review(FOOL, quickly);
  engines[0].terminate();
  assert.equal((await reviewer.review(LEGAL, quickly))[0].moves.length, 13);
  assert.equal(engines.length, 2);
});

test("a live game, by the WebAssembly Stockfish", async (t) => {
  const reviewer = await reviewerOf(t, { rules: "lichess", engine: webAssemblyStockfish });
  const live = reviewer.follow({ moves: ["f3", "e5"], tags: { WhiteElo: 900 } }, quickly);
  await assert.rejects(live.play("Ke3"), /Ke3/);
  assert.equal((await live.play("g4", { clock: 58 })).grade, "blunder");
  assert.equal(await live.takeBack(), true);
  await live.play("e4");
  assert.deepEqual((await live.review()).moves.map(({ san }) => san), ["f3", "e5", "e4"]);
  assert.equal((await reviewer.classify({ history: ["f3", "e5"], move: "g4" }, quickly)).grade, "blunder");
});
