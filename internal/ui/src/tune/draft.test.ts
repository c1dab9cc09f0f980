import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "./draft";

/** A server that writes each setting on a line, but for the value 7. */
globalThis.fetch = async (_, { body }) => {
  const { ruleFile = "new", set } = JSON.parse(body);
  const refused = set.filter((setting) => setting.endsWith("=7"));
  const written = set.filter((setting) => !refused.includes(setting));
  const reading = { ruleFile: [ruleFile, ...written].join("\n"), refused: refused.map((each) => `${each}: too much`) };
  return new Response(JSON.stringify(reading));
};

test("an answer that comes late undoes neither typing nor a newer setting", async () => {
  const draft = new Draft("late");
  await draft.sync();
  draft.set("a", "1");
  draft.edit("typed");
  assert.equal(await draft.whole(), "typed\na=1");

  draft.set("b", "2");
  draft.set("b", "3");
  assert.match(await draft.whole(), /b=3$/);
  assert.deepEqual(draft.settings, {});
});

test("a setting that is refused says why, until the next", async () => {
  const draft = new Draft("refused");
  draft.set("a", "7");
  assert.deepEqual([await draft.whole(), draft.refusals.get("a")], ["new", "too much"]);
  draft.set("a", "6");
  assert.equal(draft.refusals.size, 0);
});

test("a value that is refused leaves the one that it was typed over", async () => {
  const draft = new Draft("fallback");
  draft.set("a", "0", "5");
  await draft.sync();
  draft.set("a", "7", "5");
  assert.deepEqual([await draft.whole(), draft.refusals.get("a")], ["new\na=0\na=5", "too much"]);
});

test("it follows an edit that was made elsewhere", async () => {
  const [here, elsewhere] = [new Draft("shared"), new Draft("shared")];
  await here.sync();
  elsewhere.edit("theirs");
  here.follow();
  await elsewhere.sync();
  while (here.syncing.isRunning) await new Promise(setImmediate);
  assert.equal(here.sound.ruleFile, "theirs");
});
