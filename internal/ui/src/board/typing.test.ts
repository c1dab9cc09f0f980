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

test("moves are played in turn, and one that is refused leaves the field empty", async () => {
  const [typing, played] = [new Typing(), []];
  const play = async (move) => (move === "Qh9" ? Promise.reject(new Error("Qh9 is no move")) : void played.push(move));
  await Promise.all(["Bg2", "Nf3", "Qh9", "e5"].map((text) => Object.assign(typing, { text }).submit(play)));
  assert.deepEqual([played, typing.text, typing.error], [["Bg2", "Nf3"], "", "Qh9 is no move (not played: e5)"]);
});
