import assert from "node:assert/strict";
import { test } from "node:test";
import { Discards } from "./discards";

test("the last ten are kept, less those that a later one holds", () => {
  const open = () => new Discards("texts", (whole, part) => whole.startsWith(part));
  for (const text of [..."abcdefghijk", "cd"]) open().add(text);
  assert.deepEqual(
    open().all.map(({ value }) => value),
    ["cd", ..."kjihgfedb"],
  );
});
