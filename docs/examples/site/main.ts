import { createReviewer } from "kibitz";
import "kibitz/element";

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag): HTMLElementTagNameMap[Tag] {
  const found = document.querySelector(tag);
  if (!found) throw new Error(`The page has no ${tag}.`);
  return found;
}

const stockfish = (): Worker => new Worker("stockfish-19-lite-single.js");
const reviewer = createReviewer({ engine: [stockfish, stockfish] });
let running: AbortController | undefined;

async function review(signal: AbortSignal): Promise<string> {
  const [game] = await (await reviewer).review(element("textarea").value, {
    effort: "quick",
    explain: true,
    signal,
    onProgress: ({ done, total }) => {
      element("progress").value = done / total;
    },
  });
  element("kibitz-review").review = game;
  return `Reviewed by ${game?.engine.name}.`;
}

element("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  running?.abort(new Error("Reviewing…"));
  running = new AbortController();
  element("output").value = "Reviewing…";
  element("output").value = await review(running.signal).catch((error: Error) => error.message);
});

document.querySelector("[name=stop]")?.addEventListener("click", () => running?.abort(new Error("Stopped.")));
