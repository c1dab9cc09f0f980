import assert from "node:assert/strict";
import { test } from "node:test";
import { findTyped, Typing } from "./typing";

test("a typed move is found by SAN or UCI, and its case decides only between rivals", () => {
  const legal = [
    { san: "Bxc3+", uci: "d2c3" },
    { san: "bxc3", uci: "b2c3" },
    { san: "Nf3", uci: "g1f3" },
    { san: "O-O", uci: "e1g1" },
  ];
  for (const [typed, san] of [
    ["Bc3", "Bxc3+"],
    ["bxc3", "bxc3"],
    ["12.nf3!", "Nf3"],
    ["g1-f3", "Nf3"],
    ["0-0", "O-O"],
  ])
    assert.equal(findTyped(legal, typed).san, san);
  for (const typed of ["BXC3", "Nf4"]) assert.throws(() => findTyped(legal, typed), /not a legal move/);
});

test("a move that is refused stays in the field", async () => {
  const typing = Object.assign(new Typing(), { text: "Nf4" });
  await typing.submit(() => Promise.reject(new Error("illegal")));
  assert.deepEqual([typing.text, typing.error], ["Nf4", "illegal"]);
  await typing.submit(async () => {});
  assert.deepEqual([typing.text, typing.error], ["", ""]);
});
