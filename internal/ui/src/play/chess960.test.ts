import assert from "node:assert/strict";
import { test } from "node:test";
import { chess960Start } from "./chess960";

test("there are 960 start positions", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const starts = new Set(Array.from({ length: 12000 }, () => chess960Start(random)));
  assert.equal(starts.size, 960);
  assert.ok(starts.has("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1"));
});
