import assert from "node:assert/strict";
import { test } from "node:test";
import { withSetting } from "./yaml";

test("a setting is written wherever the file keeps its params", () => {
  for (const [before, after] of [
    ["extends: a", "extends: a\nparams:\n  x: 2\n"],
    ["params:\n  # x: 1\nlet: {}\n", "params:\n  x: 2\n  # x: 1\nlet: {}\n"],
    ["params:\n    y: 1\n", "params:\n    x: 2\n    y: 1\n"],
    ["params:\n  x: 1 # mine\n", "params:\n  x: 2 # mine\n"],
    ["params:\n  x: {value: 1, max: 3}\n", "params:\n  x: {value: 2, max: 3}\n"],
    ["params:\n  x: {max: 3}\n", "params:\n  x: {value: 2, max: 3}\n"],
    ["params: {y: 1", "params: {x: 2, y: 1"],
  ])
    assert.equal(withSetting(before, "x", "2"), after);
  assert.equal(withSetting("params: {x: a}", "x", "b: c"), 'params: {x: "b: c"}');
});
