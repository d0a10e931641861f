// The board in words, for tooltips and for those who cannot see it.
import type { BoardTarget, Text } from '@manyhands/core';
import type { IslandAction } from '../../actions.ts';
import { YIELDS } from '../../board.ts';
import { edgeAt, hexAt, vertexAt } from '../../geometry.ts';
import type { IslandView } from '../../view.ts';
import { listText } from '../../words/index.ts';
import type { Moment } from '../moment.ts';
import { say } from '../say.ts';
import type { IslandUi, Place } from '../ui.ts';
import { placePoint, square } from './layout.ts';

const REACH = { road: 68, settlement: 70, city: 84, robber: 130 };

function hexText({ board }: IslandView, id: number): Text {
  const tile = board.hexes[id - 1];
  const resource = tile && YIELDS[tile.terrain];
  return resource ? say('hex.yield', { resource: say(resource), number: tile.number ?? 0 }) : say('desert');
}

function cornerText(view: IslandView, id: number): Text {
  const { hexes, edges } = vertexAt(id);
  const ports = view.board.ports.filter(({ edge }) => edges.includes(edge));
  return listText([
    ...hexes.map((hex) => hexText(view, hex)),
    ...ports.map(({ kind }) => (kind === 'any' ? say('port.any') : say('port.one', { resource: say(kind) }))),
  ]);
}

function roadText({ view, me }: Moment, id: number): Text {
  const reached = [...me.settlements, ...me.cities, ...me.roads.flatMap((edge) => edgeAt(edge).vertices)];
  const ends = edgeAt(id).vertices;
  const [from, to] = reached.includes(ends[0]) ? ends : [ends[1], ends[0]];
  return say('place.way', { from, to, there: cornerText(view, to) });
}

function robberText({ view, name }: Moment, id: number): Text {
  const { vertices } = hexAt(id);
  const residents = view.players.filter(({ settlements, cities }) =>
    [...settlements, ...cities].some((vertex) => vertices.includes(vertex)),
  );
  const hex = hexText(view, id);
  return residents.length
    ? say('place.residents', { hex, names: listText(residents.map(({ seat }) => name(seat))) })
    : hex;
}

/** What is at a place, or where it leads. */
export function placeDetail(moment: Moment, piece: Place['piece'], id: number): Text {
  if (piece === 'road') return roadText(moment, id);
  return piece === 'robber' ? robberText(moment, id) : cornerText(moment.view, id);
}

export const placeId = ({ piece, id }: Pick<Place, 'piece' | 'id'>) => `${piece}-${id}`;

export function placeTarget(moment: Moment, place: Place): BoardTarget<IslandAction, IslandUi> {
  const { piece, id, press } = place;
  return {
    id: placeId(place),
    label: say(`place.${piece}`, { id }),
    detail: placeDetail(moment, piece, id),
    area: square(placePoint(piece, id), REACH[piece]),
    ...press,
  };
}

const sentences = (lines: Text[]) => lines.reduceRight((rest, first) => say('sentences', { first, rest }));
const numbers = (ids: readonly number[]) => listText(ids.map((id) => say('number', { id })));

export function describeBoard({ view, name }: Moment): Text {
  const hexes = view.board.hexes.map(({ id }) => say('board.hex', { id, hex: hexText(view, id) }));
  return sentences([
    say('board', { hexes: listText(hexes) }),
    ...(view.robber ? [say('board.robber', { id: view.robber })] : []),
    ...view.players.map(({ seat, settlements, cities, roads }) =>
      say('board.pieces', {
        name: name(seat),
        settlements: numbers(settlements),
        cities: numbers(cities),
        roads: numbers(roads),
      }),
    ),
  ]);
}
