import assert from "node:assert/strict";
import { test } from "node:test";
import { Speech } from "./speech";

test("a score reads as it does in the text report", () => {
  const scores = [0, 125, -7999, 20000, -8795, 99997, -99997, 100000, -100000, undefined];
  const want = ["0.00", "+1.25", "-79.99", "1-0", "0-1", "#3", "#-3", "#", "#", undefined];
  assert.deepEqual(
    scores.map((score) => new Speech().score(score)),
    want,
  );
});

test("a review's words take the place of the English", () => {
  const german = new Speech({ letters: "KDTLS", decimal: ",", gameCount: "{n} Partie|{n} Partien", and: "und" });
  assert.equal(german.move({ n: "3...", san: "Nf6", uci: "g8f6" }), "3...Sf6");
  assert.deepEqual([german.say("gameCount", { n: 1 }), german.say("gameCount", { n: 2 })], ["1 Partie", "2 Partien"]);
  assert.deepEqual([german.percent(81.25), german.list(["a", "b", "c"]), german.say("done")], ["81,3%", "a, b und c", "Done"]);
});
