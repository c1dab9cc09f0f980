import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { Latest } from "./latest";

test("of a burst of questions, the first and the last are asked", async () => {
  const asked = [];
  const latest = new Latest(async (n) => asked.push(n) && n * 10);
  for (const n of [1, 2, 3]) latest.get(n);
  await settled();
  assert.equal(latest.get(3), 10);
  await settled();
  assert.deepEqual([latest.get(3), asked], [30, [1, 3]]);
});

test("a question that failed is asked again only after a refresh", async () => {
  let tries = 0;
  const latest = new Latest(() => Promise.reject(new Error(`try ${++tries}`)));
  for (const [refreshes, error] of [
    [false, "try 1"],
    [false, "try 1"],
    [true, "try 2"],
  ]) {
    if (refreshes) latest.refresh();
    latest.get("same");
    await settled();
    assert.equal(latest.error, error);
  }
});

test("a newer answer stands in for the last, and for one that is under way", async () => {
  const answers = [];
  const latest = new Latest((_, signal) =>
    new Promise((resolve) => answers.push(resolve)).finally(() => signal.throwIfAborted()),
  );
  latest.get("same");
  latest.forget("newer");
  answers[0]("older");
  await settled();
  assert.equal(latest.get("same"), "newer");
});
