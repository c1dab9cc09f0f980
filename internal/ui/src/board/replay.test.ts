import assert from "node:assert/strict";
import { test } from "node:test";
import { Replay } from "./replay";

test("a replay keeps within its ends, and a key stops it", () => {
  const replay = new Replay(2);
  replay.play();
  assert.deepEqual([replay.at, replay.isPlaying], [0, true]);
  const places = ["ArrowLeft", "ArrowRight", "End", "ArrowRight", "Home"].map((key) => replay.key(key) && replay.at);
  assert.deepEqual([places, replay.isPlaying, replay.key("x")], [[0, 1, 2, 2, 0], false, false]);
});
