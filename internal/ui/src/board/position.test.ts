import assert from "node:assert/strict";
import { test } from "node:test";
import { numbered, positionAfter, turnAfter } from "./position";

const men = (fen, san, uci) =>
  [...positionAfter(fen, [{ san, uci }])].map(([square, { side, type }]) => side[0] + type + square).sort();

test("castling moves the rook too, in Chess960 as well", () => {
  assert.deepEqual(men("8/8/8/8/8/8/8/R3K3", "O-O-O", "e1c1"), ["Wkc1", "Wrd1"]);
  assert.deepEqual(men("5kr1/8/8/8/8/8/8/8", "O-O", "f8g8"), ["Bkg8", "Brf8"]);
  assert.deepEqual(men("8/8/8/8/8/8/8/6KR", "O-O", "g1h1"), ["Wkg1", "Wrf1"]);
});

test("a pawn takes en passant, and is promoted", () => {
  assert.deepEqual(men("8/8/8/3pP3/8/8/8/8", "exd6", "e5d6"), ["Wpd6"]);
  assert.deepEqual(men("r7/1P6/8/8/8/8/8/8", "bxa8=N", "b7a8n"), ["Wna8"]);
});

test("moves are numbered from the position's own number and side", () => {
  const [fen, step] = ["8/8/8/8/8/8/8/8 b - - 0 30", { san: "Ka1", uci: "a2a1" }];
  assert.deepEqual([numbered(fen, [], step).n, numbered(fen, [step], step).n], ["30...", "31."]);
  assert.equal(turnAfter(fen, [step]), "White");
});
