import type { ComponentChildren } from "preact";
import { Button, IconButton } from "../kit/controls";
import type { Replay } from "./replay";

export function ReplayButtons({ replay }: { replay: Replay }): ComponentChildren {
  return (
    <>
      <Button onClick={() => (replay.isPlaying ? replay.go(replay.at) : replay.play())}>
        {replay.isPlaying ? "Stop" : "Replay"}
      </Button>
      <IconButton icon="back" label="Previous move" onClick={() => replay.go(replay.at - 1)} />
      <IconButton icon="forward" label="Next move" onClick={() => replay.go(replay.at + 1)} />
    </>
  );
}
