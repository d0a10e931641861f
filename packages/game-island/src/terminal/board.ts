// The board in characters. It holds no name and no translated word, so no script can disturb it.
import type { Display, Line, Seat } from '@manyhands/core';
import { dots, YIELDS } from '../board.ts';
import { EDGES, type Edge, edgeAt, HEXES, type Hex, VERTICES, type Vertex, vertexAt } from '../geometry.ts';
import type { IslandView } from '../view.ts';
import type { Context, Places } from './context.ts';
import { createGrid, type Grid, type Spot } from './grid.ts';
import { landStyle, letterOf, playerStyle, SEA, type Style } from './paint.ts';

/** The columns along a flat side and across a slanted one, and the rows down a slanted one. */
interface Size {
  readonly side: number;
  readonly slant: number;
  readonly rise: number;
}

const SMALLEST: Size = { side: 6, slant: 2, rise: 2 };
const LARGER: readonly Size[] = [
  { side: 14, slant: 4, rise: 4 },
  { side: 10, slant: 3, rise: 3 },
  { side: 8, slant: 2, rise: 2 },
];
const PANEL_COLUMNS = 35;
const NOTE_MARKS = '*+^&%$@=!';

const LIT: Style = { colour: '#000000', background: '#ffffff', bold: true };
const FAINT: Style = { dim: true };

const marginOf = (view: IslandView) => (view.board.ports.length ? 3 : 1);
const columnsOf = ({ side, slant }: Size, margin: number) => 5 * side + 6 * slant + 2 + 2 * margin;
const rowsOf = ({ rise }: Size) => 10 * rise + 1;

function sizeFor({ columns = 0, rows = 0 }: Display, margin: number): Size {
  const fits = (size: Size) => columnsOf(size, margin) + PANEL_COLUMNS <= columns && rowsOf(size) <= rows;
  return LARGER.find(fits) ?? SMALLEST;
}

interface Pen {
  readonly view: IslandView;
  readonly grid: Grid;
  readonly size: Size;
  readonly colour: boolean;
  readonly bare: boolean;
  /** Where the two characters of a vertex's number start. */
  spot(place: { x: number; y: number }): Spot;
  isLit(kind: Places['kind'], id: number): boolean;
}

const moved = ({ column, row }: Spot, columns: number, rows = 0): Spot => ({
  column: column + columns,
  row: row + rows,
});
const centred = (text: string, width: number, fill = ' ') =>
  text.padStart(Math.floor((width + text.length) / 2), fill).padEnd(width, fill);
const owned = (seat: Seat, colour: boolean): Style =>
  colour ? playerStyle(seat) : { inverse: true, bold: true };
const lit = (colour: boolean): Style => (colour ? LIT : { bold: true });

function drawHex({ view, grid, size, colour, spot, isLit }: Pen, hex: Hex) {
  const { terrain = 'desert', number = null } = view.board.hexes[hex.id - 1] ?? {};
  const land = landStyle(YIELDS[terrain]);
  const centre = moved(spot(hex), 1);
  const { side, slant, rise } = size;
  for (let down = 1 - rise; down < rise; down++) {
    const width = side - 2 + (2 * slant * (rise - Math.abs(down))) / rise;
    const [left, right] = colour || !down ? '  ' : down < 0 ? '/\\' : '\\/';
    grid.write(moved(centre, -width / 2, down), `${left}${' '.repeat(width - 2)}${right}`, land);
  }
  const put = (down: number, text: string, style: Style) =>
    grid.write(moved(centre, -Math.ceil(text.length / 2), down), text, style);
  const robbed = view.robber === hex.id;
  const hot = dots(number) === 5;
  const token = { colour: hot ? '#d70000' : '#000000', background: '#e4e4e4', bold: hot };
  put(-1, `#${hex.id}`, isLit('hex', hex.id) ? lit(colour) : { ...land, colour: '#d0d0d0' });
  put(0, YIELDS[terrain] ?? terrain, { ...land, bold: true });
  if (number) put(1, colour ? centred(`${number}`, number > 9 ? 4 : 3) : `(${number})`, token);
  if (rise > 2) put(2, '•'.repeat(dots(number)), land);
  if (robbed)
    put(rise > 2 ? -2 : 0, 'ROBBER', {
      colour: '#ffffff',
      background: '#000000',
      bold: true,
      inverse: !colour,
    });
}

function drawEdge({ view, grid, size, colour, bare, spot, isLit }: Pen, edge: Edge) {
  const [from, to] = edge.vertices
    .map((id) => spot(vertexAt(id)))
    .sort((a, b) => a.row - b.row || a.column - b.column) as [Spot, Spot];
  const owner = view.players.find(({ roads }) => roads.includes(edge.id))?.seat;
  const port = view.board.ports.some((each) => each.edge === edge.id);
  const offered = isLit('edge', edge.id);
  const style = owner === undefined ? (offered ? lit(colour) : port ? SEA : FAINT) : owned(owner, colour);
  const label = owner === undefined && (offered || !bare) ? `${edge.id}` : '';
  const letter = owner === undefined || colour ? undefined : letterOf(owner).toLowerCase();

  if (from.row === to.row) {
    const fill = letter ?? (owner !== undefined ? '━' : port ? '~' : '─');
    return grid.write(moved(from, 2), centred(label, size.side - 2, fill), style);
  }
  const step = (to.column - from.column) / size.rise;
  const slash = step > 0 ? '\\' : '/';
  for (let down = 1; down < size.rise; down++) {
    const plain = letter?.repeat(2) ?? (owner !== undefined ? slash.repeat(2) : colour ? slash : '');
    const text = (down === size.rise >> 1 && label) || plain;
    grid.write(moved(from, step * down, down), text.padStart(2), style);
  }
}

function drawVertex({ view, grid, colour, spot, isLit }: Pen, vertex: Vertex) {
  const at = spot(vertex);
  const flatIsLeft = (vertex.x + 9) % 3 === 1;
  const number = flatIsLeft ? `${vertex.id}`.padEnd(2) : `${vertex.id}`.padStart(2);
  const offered = isLit('vertex', vertex.id);
  const owner = view.players.find(({ settlements, cities }) =>
    [...settlements, ...cities].includes(vertex.id),
  );
  if (!owner) return grid.write(at, number, offered ? lit(colour) : { bold: colour });
  const isCity = owner.cities.includes(vertex.id);
  const letter = isCity ? letterOf(owner.seat) : letterOf(owner.seat).toLowerCase();
  const mark = colour ? (isCity ? '■' : '▲') : letter;
  // The mark goes on the side that has no flat edge.
  grid.write(moved(at, flatIsLeft ? 2 : -1), mark, owned(owner.seat, colour));
  grid.write(at, number, offered && colour ? LIT : owned(owner.seat, colour));
}

/** Where the sea is too narrow for a port's resource, a mark leads to a note in the corner below. */
function drawPorts({ view, grid, size, spot }: Pen, columns: number) {
  const notes: [Spot, string][] = [];
  const forms = (word: string) => [[`2:1 ${word}`], ['2:1', word], [word, '2:1']];
  for (const { edge, kind } of view.board.ports) {
    const [a, b] = edgeAt(edge).vertices.map((id) => spot(vertexAt(id))) as [Spot, Spot];
    const middle = {
      column: Math.round((a.column + b.column) / 2) + 1,
      row: Math.round((a.row + b.row) / 2),
    };
    if (grid.writeNear(middle, kind === 'any' ? [['3:1']] : forms(kind), SEA) || kind === 'any') continue;
    const mark = NOTE_MARKS.charAt(notes.length);
    const corner = { column: middle.column < columns / 2 ? 6 : columns - 6, row: rowsOf(size) - 2 };
    if (grid.writeNear(middle, forms(mark), SEA)) notes.push([corner, `${mark} ${kind} port`]);
  }
  for (const [corner, note] of notes) grid.writeNear(corner, [[note]], SEA);
}

export function boardLines({ view, display, ui }: Context, places: Places | undefined): Line[] {
  const margin = marginOf(view);
  const size = sizeFor(display, margin);
  const { side, slant, rise } = size;
  const columns = columnsOf(size, margin);
  const pen: Pen = {
    view,
    size,
    grid: createGrid(columns, rowsOf(size)),
    colour: display.colour !== false,
    bare: !!ui.bare,
    isLit: (kind, id) => places?.kind === kind && places.ids.includes(id),
    spot({ x, y }) {
      const file = Math.round(x / 3);
      return {
        column: columns / 2 - 1 + file * (side + slant) + ((x - 3 * file) * side) / 2,
        row: (y + 5) * rise,
      };
    },
  };
  for (const hex of HEXES) drawHex(pen, hex);
  for (const edge of EDGES) drawEdge(pen, edge);
  for (const vertex of VERTICES) drawVertex(pen, vertex);
  drawPorts(pen, columns);
  // A port may reach the last column, and must not seem to be part of the panel.
  return pen.grid.lines().map((line) => (view.board.ports.length ? [...line, ' '] : line));
}
