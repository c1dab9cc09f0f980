// The workbench: a row of tabs, of which the address names one.

import "./workbench.css";
import type { ComponentChildren } from "preact";
import { galleryTab } from "../gallery/tab";
import { hashOf, navigate, onAddress, reflect } from "../kit/address";
import { changed } from "../kit/changes";
import { Failure, NoticeBar } from "../kit/controls";
import { dismissNotices } from "../kit/notice";
import { mount, onKey, startAtTop } from "../kit/screen";
import { Task } from "../kit/task";
import { libraryTab } from "../library/tab";
import { openingsTab } from "../openings/tab";
import { playTab } from "../play/tab";
import { practiceTab } from "../practice/tab";
import { reviewTab } from "../review/tab";
import { tuneTab } from "../tune/tab";
import { weaknessesTab } from "../weaknesses/tab";
import { ask } from "./api";
import type { Setup, Tab } from "./tab";

const MAKERS: Readonly<Record<string, (setup: Setup) => Tab>> = {
  Review: reviewTab,
  Library: libraryTab,
  Weaknesses: weaknessesTab,
  Openings: openingsTab,
  Practice: practiceTab,
  Play: playTab,
  Tune: tuneTab,
  Gallery: galleryTab,
};

interface Entry {
  readonly title: string;
  readonly name: string;
  readonly tab: Tab;
  wasOpened: boolean;
}

const starting = new Task();
let entries: Entry[] = [];
let current: Entry | undefined;

const titleOf = (entry: Entry | undefined): string => `${entry?.tab.title?.() || entry?.title} · kibitz`;
const linkTo = ({ name, tab, wasOpened }: Entry): string => hashOf(name, wasOpened ? tab.address() : {});

function open(name: string, params: URLSearchParams): void {
  const before = titleOf(current);
  const next = entries.find((entry) => entry.name === name) ?? entries[0];
  if (next !== current) dismissNotices(); // an Undo would act out of sight
  current = next;
  if (!current) return;
  current.tab.open(params);
  current.wasOpened = true;
  if (titleOf(current) !== before) startAtTop();
}

function start(): void {
  void starting.run(async (signal) => {
    const setup = await ask<Setup>("/workbench/setup", undefined, signal);
    entries = Object.entries(MAKERS).map(([title, make]) => ({
      title,
      name: title.toLowerCase(),
      tab: make(setup),
      wasOpened: false,
    }));
    onAddress(open);
  });
}

function draw(): ComponentChildren {
  if (current) {
    document.title = titleOf(current);
    reflect(linkTo(current));
  }
  return (
    <>
      <header>
        <strong>kibitz</strong>
        <nav aria-label="Workbench">
          {entries.map((entry) => (
            <a href={linkTo(entry)} aria-current={entry === current && "page"}>
              {entry.title}
            </a>
          ))}
        </nav>
      </header>
      <main tabindex={-1}>
        {current ? (
          <div key={current.name} id={`${current.name}-tab`} class="stack">
            {current.tab.draw()}
          </div>
        ) : (
          <Failure task={starting} again={start} />
        )}
        <NoticeBar />
      </main>
    </>
  );
}

/** A file that is dropped anywhere would otherwise take the page's place. */
function drop(event: DragEvent): void {
  const files = Array.from(event.dataTransfer?.files ?? []);
  if (files.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  if (!current?.tab.drop) navigate("#review");
  current?.tab.drop?.(files);
  changed();
}

mount(draw);
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", drop, { capture: true });
onKey((key) => current?.tab.key?.(key) ?? false);
addEventListener("storage", changed);
start();
