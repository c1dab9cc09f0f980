// Gallery: famous moves to make a call on, and mating sequences to step through.

import "./gallery.css";
import type { ComponentChildren } from "preact";
import { Board } from "../board/board";
import { hashOf } from "../kit/address";
import { Button, Failure } from "../kit/controls";
import type { Setup, Tab } from "../workbench/tab";
import { Call, OpenCard } from "./card";
import { OpenSequence } from "./sequence";
import { sceneOf } from "./stand";
import { type Exhibit, type Gallery, Visit } from "./visit";

const hashTo = (exhibit: Exhibit | undefined): string => hashOf("gallery", { card: exhibit?.id });

function Tile({ exhibit, children }: { exhibit: Exhibit; children?: ComponentChildren }): ComponentChildren {
  return (
    <li class="card stack">
      <div class="thumbnail" aria-hidden="true">
        <Board {...sceneOf(exhibit, 0)} />
      </div>
      <a class="covering" href={hashTo(exhibit)}>
        {exhibit.title}
      </a>
      {children}
    </li>
  );
}

function Hall({ gallery, visit, setup }: { gallery: Gallery; visit: Visit; setup: Setup }): ComponentChildren {
  const { made, agreed } = visit.score;
  const isBegun = gallery.cards.some((card) => visit.callOn(card) !== undefined);
  return (
    <>
      <div class="row spread small">
        <div>
          <h2>Famous moves</h2>
          <p class="muted" role="status">
            {made > 0
              ? `You agree with ${gallery.judge} on ${agreed} of ${made}.`
              : "What does each deserve? Make your call, then see what the philosophies say."}
          </p>
        </div>
        {isBegun && <Button onClick={() => visit.forgetCalls()}>Clear my calls</Button>}
      </div>
      <ul class="tiles">
        {gallery.cards.map((card) => (
          <Tile exhibit={card}>
            <Call card={card} visit={visit} setup={setup} />
          </Tile>
        ))}
      </ul>
      <div>
        <h2>Mating sequences</h2>
        <p class="muted">Live, every move of a mate can earn a badge. A review gives the idea one.</p>
      </div>
      <ul class="tiles">
        {gallery.sequences.map((sequence) => (
          <Tile exhibit={sequence} />
        ))}
      </ul>
    </>
  );
}

export function galleryTab(setup: Setup): Tab {
  const visit = new Visit();
  return {
    open: (params) => visit.open(params),
    address: () => visit.address(),
    key: (key) => visit.replay.length > 0 && visit.replay.key(key),
    title: () => (visit.card ?? visit.sequence)?.title ?? "",
    draw() {
      const { gallery, card, sequence } = visit;
      if (!gallery) return <Failure task={visit.loading} again={() => visit.load()} />;
      const all: readonly Exhibit[] = [...gallery.cards, ...gallery.sequences];
      const after = (exhibit: Exhibit): string => hashTo(all[all.indexOf(exhibit) + 1]);
      if (card) return <OpenCard key={card.id} card={card} visit={visit} setup={setup} next={after(card)} />;
      if (sequence)
        return <OpenSequence key={sequence.id} sequence={sequence} visit={visit} setup={setup} next={after(sequence)} />;
      return <Hall gallery={gallery} visit={visit} setup={setup} />;
    },
  };
}
