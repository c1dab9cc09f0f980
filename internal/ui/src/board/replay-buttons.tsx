import { Button, IconButton } from "../kit/controls";
import type { Child } from "../kit/jsx-runtime";
import type { Replay } from "./replay";

export function ReplayButtons({ replay }: { replay: Replay }): Child {
  return (
    <>
      <Button onclick={() => (replay.isPlaying ? replay.go(replay.at) : replay.play())}>
        {replay.isPlaying ? "Stop" : "Replay"}
      </Button>
      <IconButton icon="back" label="Previous move" onclick={() => replay.go(replay.at - 1)} />
      <IconButton icon="forward" label="Next move" onclick={() => replay.go(replay.at + 1)} />
    </>
  );
}
