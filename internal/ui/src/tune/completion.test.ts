import assert from "node:assert/strict";
import { test } from "node:test";
import { complete, spelling } from "./completion";

const entry = (name, type = "number") => ({ name, type, doc: "" });
const glossary = {
  names: [entry("move.isCapture"), entry("move", "move"), entry("score.before", "score"), entry("kingOf(board, side)", "piece")],
  fields: { score: [entry("cp"), entry("isMate")], piece: [entry("square")] },
};
const offered = (before) => complete(before, glossary)?.entries.map(spelling);
const [LET, RULE] = ["let:\n  x: ", "badges:\n  - label: a\n    "];

test("facts, functions and the fields of their values are completed", () => {
  assert.deepEqual(offered(`${RULE}when: [not mo`), ["move", "move.isCapture"]);
  assert.deepEqual(offered(`${RULE}when:\n      - MOVE.isc`), ["move.isCapture"]);
  assert.deepEqual(offered(`${RULE}reason: Takes {{ move.is`), ["move.isCapture"]);
  assert.deepEqual(offered(`${LET}ki`), ["kingOf("]);
  assert.deepEqual(offered(`${LET}'max(score.before.`), ["cp", "isMate"]);
  assert.deepEqual(offered(`${LET}f(1) + kingOf(g(board), (side)).sq`), ["square"]);
  assert.equal(complete(`${LET}score.before.is`, glossary).typed, "is");
  assert.equal(offered(LET).length, 4);
});

test("nothing is offered outside an expression, or for a name that is whole", () => {
  for (const end of ["reason: A good mo", "before: mo", "mo", "when: true # the mo", "when: move.isCapture"])
    assert.equal(offered(RULE + end), undefined, end);
  for (const before of ["mo", "params:\n  x: {value: mo", `${LET}{doc: the mo`]) assert.equal(offered(before), undefined, before);
});
