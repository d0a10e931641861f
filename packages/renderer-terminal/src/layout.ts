// Where the board, the panels and the log go.
import type { Display, Panel, Scene, Text } from '@manyhands/core';
import { type Cells, clip, sideBySide, widthOf, wrap } from './cells.ts';
import { heading, panelRows } from './panels.ts';
import { type Drawing, raster } from './raster.ts';

export interface Room {
  columns: number;
  rows: number;
}

const SIDE = { least: 26, usual: 30, most: 56 };
const LEAST_PANEL_WIDTH = 24;
const LEAST_LOG_ROWS = 4;

export const displayOf = ({ columns, rows }: Room, colour: boolean): Display => ({
  medium: 'text',
  narrow: columns < 60,
  columns,
  rows,
  colour,
});

function inColumns(panels: readonly Panel[], columns: number, drawing: Drawing): Cells[] {
  const most = Math.max(Math.floor(columns / LEAST_PANEL_WIDTH), 1);
  const across = Math.ceil(panels.length / Math.ceil(panels.length / most));
  const width = Math.floor((columns + 2) / across) - 2;
  const blocks = panels.map((panel) => ({ rows: panelRows(panel, width, drawing), width }));
  return blocks.flatMap((_, first) =>
    first % across ? [] : sideBySide(blocks.slice(first, first + across), 2),
  );
}

function logRows(log: readonly Text[], { columns, rows }: Room, { typeset }: Drawing): Cells[] {
  if (rows < 2 || !log.length) return [];
  const shown: Cells[] = [];
  for (const text of log.toReversed()) {
    const entry = wrap(typeset([text]), columns, 2);
    if (shown.length && shown.length + entry.length >= rows) break;
    shown.unshift(...entry);
  }
  return [heading([], columns), ...shown.slice(0, rows - 1)];
}

/** A page takes the board's place, and the log what room is left. The rows are more than the room has if the scene cannot fit. */
export function layOut(
  scene: Scene,
  room: Room,
  drawing: Drawing,
  log: readonly Text[] = [],
  page?: (room: Room) => Cells[],
): Cells[] {
  const { panels = [] } = scene;
  const lines = scene.lines?.map((line) => drawing.typeset(line));
  const sideFits = room.columns - Math.max(20, ...(lines ?? []).map(widthOf)) > SIDE.least;
  const beside = panels.filter(({ place }) => (place === 'beside' || place === 'desk') && sideFits);
  // The desk must stay in view, so it is the last to be cut off.
  beside.sort((a, b) => Number(b.place === 'desk') - Number(a.place === 'desk'));
  const others = panels.filter((panel) => !beside.includes(panel));
  const below = inColumns(others, Math.min(room.columns, 120), drawing);

  const boardRows = Math.max(room.rows - below.length, Math.ceil(room.rows / 2));
  const drawn =
    lines ?? raster(scene, room.columns - (beside.length ? SIDE.usual + 1 : 0), boardRows, drawing);
  const width = Math.min(Math.max(0, ...drawn.map(widthOf)), room.columns);
  const gap = room.columns - width > SIDE.usual + 8 ? 2 : 1;
  const sideWidth = Math.min(room.columns - width - gap, SIDE.most);
  const side = beside.flatMap((panel) => panelRows(panel, sideWidth, drawing));

  const height = Math.max(drawn.length, side.length);
  const under = { columns: room.columns, rows: room.rows - height - below.length };
  const atSide = { columns: sideWidth, rows: room.rows - below.length - side.length };
  const logAtSide = sideWidth >= SIDE.least && under.rows < Math.max(atSide.rows / 2, LEAST_LOG_ROWS);
  if (logAtSide) side.push(...logRows(log, atSide, drawing));

  const board = { columns: side.length ? width : room.columns, rows: Math.min(height, boardRows) };
  const left = page?.(board) ?? drawn;
  const top = side.length
    ? sideBySide(
        [
          { rows: left, width },
          { rows: side, width: sideWidth },
        ],
        gap,
      )
    : left;
  const rows = [...top, ...below, ...(logAtSide ? [] : logRows(log, under, drawing))];
  return rows.map((row) => clip(row, room.columns));
}
