// A board that draws a position and takes moves.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { changed } from "../kit/changes";
import { Button } from "../kit/controls";
import { useElement } from "../kit/screen";
import type { Arrow, Label, Mark, Verdict } from "../record";
import type { Hand, Turn } from "./hand";
import { FILES, isPass, landing, origin, type Piece, type Position, type Side, type Step, target } from "./position";
import { useSpeech } from "./spoken";
import { Disc } from "./verdict";

export interface Scene {
  position: Position;
  /** The side at the bottom; White unless given. */
  facing?: Side;
  last?: Step;
  /** It stands on the last move. */
  label?: Label;
  /** A move to draw as a green arrow. */
  hint?: Step;
  arrows?: readonly Arrow[];
  marks?: readonly Mark[];
}

/**
 * With a hand and a turn, moves can be made. Without a turn, a press calls `wake`, which may take back
 * the move that is shown. The press then counts in the position that it returns.
 */
type BoardProps = Scene & {
  hand?: Hand;
  turn?: Turn;
  wake?: () => { position: Position; turn?: Turn; undone?: Step } | undefined;
};

const NAMES: Readonly<Record<string, string>> = { q: "queen", r: "rook", b: "bishop", n: "knight", k: "king", p: "pawn" };

const pieceClass = (side: Side, type: string): string => `piece ${side === "White" ? "w" : "b"}${type}`;

function pointOf(square: string, facing: Side | undefined): [x: number, y: number] {
  const x = FILES.indexOf(square.charAt(0));
  const y = 8 - Number(square[1]);
  return facing === "Black" ? [7 - x, 7 - y] : [x, y];
}

function Cell(props: {
  square: string;
  facing?: Side;
  kind: string;
  at?: [number, number];
  children?: ComponentChildren;
}): ComponentChildren {
  const [x, y] = props.at ?? pointOf(props.square, props.facing);
  return (
    <div class={`cell ${props.kind}`} data-square={props.square} style={{ transform: `translate(${x * 100}%, ${y * 100}%)` }}>
      {props.children}
    </div>
  );
}

function Coordinates({ facing }: { facing?: Side }): ComponentChildren {
  const [edgeFile, edgeRank] = facing === "Black" ? ["h", 8] : ["a", 1];
  const shade = (file: string, rank: number): string => ((FILES.indexOf(file) + rank) % 2 === 1 ? "on-dark" : "on-light");
  return [...FILES].map((file, i) => (
    <>
      <Cell square={file + edgeRank} facing={facing} kind={`file ${shade(file, edgeRank)}`}>
        {file}
      </Cell>
      <Cell square={edgeFile + (i + 1)} facing={facing} kind={`rank ${shade(edgeFile, i + 1)}`}>
        {i + 1}
      </Cell>
    </>
  ));
}

function Highlights({ position, facing, last, marks, hand, turn }: BoardProps): ComponentChildren {
  const cell = (square: string | undefined, kind: string): ComponentChildren =>
    square && <Cell square={square} facing={facing} kind={kind} />;
  const mover = last && position.get(landing(last))?.side;
  const king = [...position].find(([, piece]) => piece.type === "k" && piece.side !== mover)?.[0];
  return (
    <>
      {last && !isPass(last) && [...new Set([origin(last), landing(last)])].map((square) => cell(square, "last"))}
      {marks?.map(({ square, color }) => cell(square, `ringed in-${color}`))}
      {last && /[+#]$/.test(last.san) && cell(king, "check")}
      {[hand?.square, hand?.wish].map((square) => cell(square, "selected"))}
      {[...new Set(hand?.movesFromHere(turn).map(target))].map((square) =>
        cell(square, position.has(square) ? "target taken" : "target"),
      )}
    </>
  );
}

function Pieces({ position, facing, hand, turn }: BoardProps): ComponentChildren {
  // A piece that is reordered would not slide.
  const byId = ([, a]: [string, Piece], [, b]: [string, Piece]): number => (a.id < b.id ? -1 : 1);
  return [...position].sort(byId).map(([square, { id, side, type }]) => {
    const drag = hand?.square === square ? hand.drag : undefined;
    const kind = `${pieceClass(side, type)}${side === turn?.side ? " movable" : ""}${drag ? " dragged" : ""}`;
    return <Cell key={id} square={square} facing={facing} kind={kind} at={drag && [drag.x - 0.5, drag.y - 0.5]} />;
  });
}

function Arrows({ facing, arrows = [], hint }: Scene): ComponentChildren {
  const all = [...arrows, ...(hint ? [{ from: origin(hint), to: target(hint), color: "green" }] : [])];
  return [...new Map(all.map((arrow) => [arrow.from + arrow.to, arrow])).values()].map(({ from, to, color }) => {
    const [x, y] = pointOf(from, facing);
    const [toX, toY] = pointOf(to, facing);
    const tip = Math.hypot(toX - x, toY - y) - 0.08;
    const neck = tip - 0.42;
    return (
      <svg class={`arrow in-${color}`} viewBox="0 0 8 8" aria-hidden="true">
        <polygon
          points={`0.2,-0.09 ${neck},-0.09 ${neck},-0.27 ${tip},0 ${neck},0.27 ${neck},0.09 0.2,0.09`}
          transform={`translate(${x + 0.5} ${y + 0.5}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`}
        />
      </svg>
    );
  });
}

function Badge({ facing, last, label }: Scene): ComponentChildren {
  if (!last || !label) return undefined;
  const [x, y] = pointOf(landing(last), facing);
  return (
    <Cell square={landing(last)} facing={facing} kind={`badged${x === 7 ? " at-right" : ""}${y === 0 ? " at-top" : ""}`}>
      <Disc label={label} />
    </Cell>
  );
}

function Chooser({ hand, turn }: { hand: Hand; turn: Turn }): ComponentChildren {
  const choices = Object.keys(NAMES).flatMap((type) => hand.choices.find((step) => step.uci[4] === type) ?? []);
  const speech = useSpeech();
  const dialog = useElement<HTMLDivElement>((element) => element.querySelector("button")?.focus({ preventScroll: true }));
  const close = (event: Event): void => {
    event.preventDefault();
    hand.drop();
  };
  return (
    <div
      class="promotion"
      role="dialog"
      aria-label={speech.say("promoteTo")}
      ref={dialog}
      onPointerDown={(event) => event.target === event.currentTarget && close(event)}
      onMouseDown={(event) => event.preventDefault()}
      onKeyDown={(event) => event.key === "Escape" && close(event)}
    >
      {choices.map((step) => (
        <Button
          class={pieceClass(turn.side, step.uci.charAt(4))}
          aria-label={speech.piece(NAMES[step.uci.charAt(4)])}
          onClick={() => hand.choose(turn, step)}
        />
      ))}
    </div>
  );
}

type Pointing = PointerEvent & { currentTarget: HTMLElement };

/** The pointer's place in squares from the top left, and its square if it is on one. */
function under(event: Pointing, facing: Side | undefined): { x: number; y: number; square: string | undefined } {
  const box = event.currentTarget.getBoundingClientRect();
  const x = ((event.clientX - box.left) / box.width) * 8;
  const y = ((event.clientY - box.top) / box.height) * 8;
  const [file, row] = facing === "Black" ? [7 - Math.floor(x), 7 - Math.floor(y)] : [Math.floor(x), Math.floor(y)];
  return { x, y, square: Math.min(x, y) >= 0 && Math.max(x, y) < 8 ? FILES.charAt(file) + (8 - row) : undefined };
}

export function Board(props: BoardProps): ComponentChildren {
  const { position, facing, hand, turn } = props;
  const speech = useSpeech();
  const men = [...position].map(([square, { side, type }]) => `${speech.side(side)} ${speech.piece(NAMES[type])} ${square}`);
  useLayoutEffect(() => {
    if (hand?.settle(position, turn)) changed();
  });
  const press = (event: Pointing): void => {
    const { square } = under(event, facing);
    if (event.button !== 0 || !square) return;
    const now = turn ? { position, turn, undone: undefined } : props.wake?.();
    if (!hand || !now?.turn) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    hand.press(now.position, now.turn, now.undone && square === landing(now.undone) ? origin(now.undone) : square, square);
  };
  const gestures = hand &&
    turn && {
      onPointerMove: hand.square
        ? (event: Pointing): void => {
            const { x, y } = under(event, facing);
            hand.move(x, y);
          }
        : undefined,
      onMouseDown(event: MouseEvent): void {
        if (hand.choices.length > 0) event.preventDefault(); // the press has opened the chooser, which keeps the focus
      },
      onPointerUp: (event: Pointing) => hand.release(position, turn, under(event, facing).square),
      onPointerCancel: () => hand.release(position, turn, undefined),
    };
  return (
    <div class={turn?.legal ? "board playable" : "board"}>
      <div
        class="layer"
        role="img"
        aria-label={`${speech.say("board")}. ${men.join(", ")}`}
        onPointerDown={hand && press}
        {...gestures}
      >
        <Highlights {...props} />
        <Coordinates facing={facing} />
        <Pieces {...props} />
        <Arrows {...props} />
        <Badge {...props} />
      </div>
      {hand && turn && hand.choices.length > 0 && <Chooser hand={hand} turn={turn} />}
    </div>
  );
}

/** A board with its evaluation bar. */
export function ScoredBoard({ score, ...board }: BoardProps & { score: Verdict | undefined }): ComponentChildren {
  const speech = useSpeech();
  const [share, shown] = [score?.points ?? 0.5, speech.score(score?.eval)];
  const look = `${board.facing === "Black" ? " flipped" : ""}${share < 0.5 ? " black-leads" : ""}${shown ? "" : " unknown"}`;
  return (
    <div class="board-row">
      <div
        class={`eval-bar${look}`}
        role="img"
        aria-label={`${speech.say("evaluation")} ${shown ?? speech.say("unknown")}`}
        style={{ "--share": share }}
      >
        <div />
        <span>{shown?.replace(/^(#?)[+-]/, "$1").replace(/^(\d[.,]\d)\d|^(\d+)[.,]\d+/, "$1$2")}</span>
      </div>
      <Board {...board} />
    </div>
  );
}
