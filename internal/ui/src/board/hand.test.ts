import assert from "node:assert/strict";
import { test } from "node:test";
import { Hand } from "./hand";
import { positionAfter } from "./position";

const FEN = "7r/1P6/8/8/8/8/7P/4K2R";
const LEGAL = [
  { san: "h3", uci: "h2h3" },
  { san: "O-O", uci: "e1g1" },
  { san: "b8=Q", uci: "b7b8q" },
  { san: "b8=N", uci: "b7b8n" },
];

function drag(from, to, legal) {
  const [hand, position, played] = [new Hand(), positionAfter(FEN), []];
  const turn = { side: "White", legal, play: (step) => played.push(step.san) };
  hand.press(position, turn, from);
  hand.release(position, turn, to);
  return { hand, position, turn, played };
}

test("a king castles onto its square or its rook's, and an illegal move is let go", () => {
  for (const to of ["g1", "h1"]) assert.deepEqual(drag("e1", to, LEGAL).played, ["O-O"]);
  const { hand, played } = drag("h2", "h6", LEGAL);
  assert.deepEqual([played, hand.square], [[], undefined]);
});

test("a move waits for the legal moves, unless its piece is taken meanwhile", () => {
  const waits = drag("h2", "h3", undefined);
  waits.hand.settle(positionAfter(FEN), { ...waits.turn, legal: LEGAL });
  assert.deepEqual(waits.played, ["h3"]);

  const taken = drag("h2", "h3", undefined);
  taken.hand.settle(positionAfter(FEN, [{ san: "Rxh2", uci: "h8h2" }]), { ...taken.turn, legal: LEGAL });
  assert.deepEqual([taken.played, taken.hand.square], [[], undefined]);
});

test("the choice of a promotion outlives a drawing of the board", () => {
  const { hand, turn, played } = drag("b7", "b8", LEGAL);
  assert.equal(hand.settle(positionAfter(FEN), turn), false);
  hand.choose(turn, hand.choices[1]);
  assert.deepEqual(played, ["b8=N"]);
});
