import assert from "node:assert/strict";
import { test } from "node:test";
import { hashOf, parseHash } from "../kit/address";
import { currentNotice } from "../kit/notice";
import { Study } from "./study";

const step = (n, san, uci) => ({ n, san, uci });
const [f3, e5, g4] = [step("1.", "f3", "f2f3"), step("1...", "e5", "e7e5"), step("2.", "g4", "g2g4")];
const [e4, d4, h4, e6] = [
  step("1.", "e4", "e2e4"),
  step("1.", "d4", "d2d4"),
  step("1.", "h4", "h2h4"),
  step("1...", "e6", "e7e6"),
];
const tries = [
  { uci: d4.uci, verdict: {} },
  { uci: h4.uci, verdict: { isError: true, reply: { moves: [e5] } } },
];
const verdicts = [
  { isError: true, best: { moves: [e4] }, retry: { tries, legal: [e4, d4, h4] } },
  { reply: { moves: [g4] } },
  { isError: true, best: { moves: [step("2.", "e4", "e2e4")] } },
];
const game = { end: "8/8/8/8/8/8/8/8 w - - 0 1", moves: [f3, e5, g4], reviews: [{ verdicts }] };

function reload(study) {
  const reloaded = new Study(game);
  reloaded.open(parseHash(hashOf("review", study.address()))[1]);
  return reloaded;
}

test("a move that leaves the game becomes a variation, and its removal can be undone", () => {
  const study = new Study(game);
  study.play([f3, e5]);
  assert.deepEqual([study.ply, study.variations], [2, {}]);
  study.play([f3, e6, g4]);
  assert.deepEqual([study.address().ply, study.address().line], [1, "e7e6,g2g4"]);

  const whole = study.variations;
  study.step(-1);
  study.removeLine();
  assert.deepEqual([study.branches, study.path], [[], [f3]]);
  currentNotice().undo();
  study.step(1);
  assert.deepEqual([study.variations, study.path], [whole, [f3, e6, g4]]);
});

test("a retry refutes a bad move, takes any good one, and keeps its place", () => {
  const study = new Study(game);
  study.startRetry("White");
  const { retry } = study;
  study.key("ArrowRight");
  assert.equal(study.retry.question.played, f3);

  retry.try(h4);
  study.key("ArrowRight");
  study.key("ArrowRight");
  assert.deepEqual([retry.outcome, study.shown], ["bad", [h4, e5]]);
  retry.try(d4);
  assert.equal(retry.outcome, "good");
  retry.next();

  const reloaded = reload(study);
  assert.equal(reloaded.retry.question.played, g4);
  reloaded.retry.show();
  reloaded.retry.next();
  assert.deepEqual([reloaded.retry.results, reloaded.retry.question], ["20", undefined]);
});

test("a try that the report cannot judge does not count", () => {
  const outcomes = (retry) => {
    const study = new Study({ ...game, reviews: [{ verdicts: [{ ...verdicts[0], retry }] }] });
    study.startRetry("White");
    study.retry.try(h4);
    const { outcome } = study.retry;
    study.retry.try(e4);
    study.retry.next();
    return [outcome, study.retry.results];
  };
  assert.deepEqual(outcomes({ tries: [] }), ["unknown", "1"]);
  assert.deepEqual(outcomes({ tries: [{ ...tries[1], isClose: true }], restAreBad: true }), ["unknown", "1"]);
  assert.deepEqual(outcomes({ tries: [], restAreBad: true }), ["bad", "2"]);
});

test("a reload keeps a retry's tries, its shown answer and its pause", () => {
  const study = new Study(game);
  study.startRetry("White");
  study.retry.try(h4);
  assert.equal(reload(study).retry.outcome, "bad");
  study.retry.show();
  study.retry.try(d4);
  assert.equal(reload(study).retry.outcome, "shown");

  study.retry.next();
  study.go(1);
  const paused = reload(study);
  assert.equal(paused.retry, undefined);
  paused.resumeRetry();
  assert.equal(paused.retry.results, "0");
});

test("a reload keeps the line that is on the board", () => {
  const study = new Study(game);
  study.go(2);
  study.preview = { index: 0, plies: 1 };
  assert.deepEqual(reload(study).shown, [f3, e5, g4]);
});
