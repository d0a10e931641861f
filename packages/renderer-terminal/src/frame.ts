// One whole picture of a full screen.
import type { Cue, Line, Scene, Text } from '@manyhands/core';
import { type Cells, clip, toCells, widthOf, wrap } from './cells.ts';
import type { Host } from './host.ts';
import { layOut, type Room } from './layout.ts';
import { targetCells } from './panels.ts';
import type { Drawing } from './raster.ts';
import { targetsOf } from './targets.ts';

/** Two for the question and its hint or refusal, and one to type on. */
export const FOOT_ROWS = 3;

export const REFUSAL = { colour: '#ff5f5f', bold: true };
export const BANNER = { inverse: true, bold: true };

/** What the screen remembers between frames. */
export interface Memory {
  said: (Cue & { kind: 'say' })[];
  refusal?: Text | undefined;
  /** `next` is the row at which the following screenful starts, if there is one. */
  page?: { lines: readonly Line[]; from: number; next?: number | undefined } | undefined;
}

function pageRows(page: NonNullable<Memory['page']>, room: Room, { typeset }: Drawing): Cells[] {
  const all = page.lines.flatMap((line) => wrap(typeset(line), room.columns, 2));
  const end = page.from + Math.max(room.rows, 1);
  page.next = end < all.length ? end : undefined;
  return all.slice(page.from, end);
}

/** Scrolls sideways to keep the cursor in view. */
function promptRow(scene: Scene, columns: number, { typeset, input: { editor } }: Host): [Cells, number] {
  const before = [
    ...typeset([...(scene.prompt?.label ?? []), '> ']),
    ...toCells(editor.line.slice(0, editor.cursor).slice(-columns)),
  ];
  const seen = clip(before.toReversed(), columns - 1).toReversed();
  return [[...seen, ...toCells(editor.line.slice(editor.cursor, editor.cursor + columns))], widthOf(seen)];
}

export function frame(
  scene: Scene,
  room: Room,
  drawing: Drawing,
  memory: Memory,
  host: Host,
  time: 'live' | 'paused' | 'turns' | 'undo',
): { rows: Cells[]; cursor?: number | undefined } {
  const { typeset, say, input } = host;
  const { page, refusal } = memory;
  const { prompt, banner, status } = scene;
  const body = layOut(
    scene,
    room,
    drawing,
    scene.log ??
      memory.said.flatMap(({ text, privateTo = scene.privateTo }) =>
        privateTo === scene.privateTo ? [text] : [],
      ),
    page && ((at) => pageRows(page, at, drawing)),
  );
  const own = (key: string, params = {}) => typeset([say({ key, params })], { dim: true });

  function hint(): Cells {
    if (refusal !== undefined) return typeset([refusal], REFUSAL);
    if (page) return own(page.next ? 'more' : 'back');
    if (input.lines.length) return own('queued', { lines: input.lines.slice(0, 9).join(', ') });
    if (prompt && host.isOver()) return own('over');
    const focused = targetsOf(scene).find(({ id }) => id === drawing.focus);
    if (focused) return targetCells(focused, drawing);
    return body.length > room.rows ? own('small') : typeset([prompt?.hint ?? ''], { dim: true });
  }

  const paused = time === 'paused' ? say({ key: 'paused' }) : undefined;
  const headline = paused ?? banner;
  const question = headline ? typeset([' ', headline, ' '], BANNER) : typeset([status ?? ''], { bold: true });
  const notes = wrap(hint(), room.columns).slice(0, refusal === undefined ? 1 : 4);
  const talk = [...notes, ...wrap(question, room.columns)];
  // A hint gives way to a long question. A refusal may cover the foot of the board.
  if (talk.length >= FOOT_ROWS && refusal === undefined) talk.shift();

  const timed = (time === 'live' || time === 'paused') && host.pauser();
  const keys = host.isOver() ? 'over' : timed ? 'live keys' : time === 'undo' ? 'undo keys' : 'keys';
  const [last, cursor] = prompt ? promptRow(scene, room.columns, host) : [own(keys)];
  const foot = [...talk, last];
  const height = room.rows + FOOT_ROWS;
  const top = Array.from({ length: height - foot.length }, (_, y) => body[y] ?? []);
  return { rows: [...top, ...foot].slice(-height).map((row) => clip(row, room.columns)), cursor };
}
