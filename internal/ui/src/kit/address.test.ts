import assert from "node:assert/strict";
import { test } from "node:test";
import { hashOf, listIn, numberIn, parseHash } from "./address";

test("an address reads back as it was written", () => {
  const hash = hashOf("review", { game: "7,8", ply: 33, line: "a&b=c#", none: undefined, empty: "" });
  const [name, params] = parseHash(hash);
  assert.equal(name, "review");
  assert.deepEqual([...params.keys()], ["game", "ply", "line"]);
  assert.deepEqual(listIn(params, "game"), ["7", "8"]);
  assert.equal(numberIn(params, "ply"), 33);
  assert.equal(params.get("line"), "a&b=c#");
});

test("a report's address has no name", () => {
  assert.equal(hashOf("", { game: 2, ply: 3 }), "#game=2&ply=3");
  const [name, params] = parseHash("#game=2&ply=3");
  assert.deepEqual([name, numberIn(params, "game")], ["", 2]);
});

test("what is no count reads as 0", () => {
  for (const ply of ["", "x", "-3"]) assert.equal(numberIn(new URLSearchParams({ ply }), "ply"), 0);
});
