import assert from "node:assert/strict";
import { test } from "node:test";
import { complete, spelling } from "./completion";

const entry = (name, type = "number") => ({ name, type, doc: "" });
const glossary = {
  names: [entry("move.isCapture"), entry("move", "move"), entry("score.before", "score"), entry("kingOf(board, side)", "piece")],
  fields: { score: [entry("cp"), entry("isMate")], piece: [entry("square")] },
};
const offered = (before, isAsked) => complete(before, glossary, isAsked)?.entries.map(spelling);

test("facts, functions and the fields of their values are completed", () => {
  assert.deepEqual(offered("a: 1\n  when: [not mo"), ["move", "move.isCapture"]);
  assert.deepEqual(offered("  - MOVE.isc"), ["move.isCapture"]);
  assert.deepEqual(offered("  x: ki"), ["kingOf("]);
  assert.deepEqual(offered("  x: max(score.before."), ["cp", "isMate"]);
  assert.deepEqual(offered("  x: f(1) + kingOf(g(board), (side)).sq"), ["square"]);
  assert.equal(complete("  x: score.before.is", glossary).typed, "is");
});

test("nothing is offered in prose, in a comment or for a name that is whole", () => {
  for (const before of ["  reason: A good mo", "  x: 1 # the mo", "mo", "  x: move.isCapture", "  x: m", "  x: 0."])
    assert.equal(offered(before), undefined, before);
  assert.deepEqual(offered("  reason: Takes {{ move.is"), ["move.isCapture"]);
  assert.equal(offered("  x: ", true).length, 4);
});
