import type { Item, Point } from '@manyhands/core';
import { EDGES, HEXES, VERTICES } from '../../geometry.ts';
import type { Moment } from '../moment.ts';
import { paintOf } from '../slots.ts';
import type { Place } from '../ui.ts';
import { INK, pointOf, shifted } from './layout.ts';

const STYLES = {
  hex: { ink: INK, fill: '#ffd84a', radius: 3 },
  edge: { ink: '#fff', fill: '#161a33d0', radius: 6 },
  corner: { ink: INK, fill: '#fff', radius: 14 },
};

/** The numbers by which the log names places. They lie over the lights, so a legal place's number is lit itself. */
export function numberItems({ view, me }: Moment, places: readonly Place[]): Item[] {
  const built = view.players.flatMap(({ settlements, cities }) => [...settlements, ...cities]);
  const isLit = (piece: Place['piece'], id: number) =>
    places.some((place) => place.piece === piece && place.id === id);

  function tag(kind: keyof typeof STYLES, at: Point, id: number, lit: boolean): Item[] {
    const { ink, fill, radius } = STYLES[kind];
    const paint = lit
      ? { width: 46, height: 38, fill: paintOf(me.seat), stroke: '#fff', strokeWidth: 6 }
      : { fill };
    return [
      { kind: 'rectangle', ...at, width: 36, height: 28, radius, ...paint },
      { kind: 'label', ...at, text: id, size: 24, fill: lit ? INK : ink },
    ];
  }

  return [
    ...HEXES.flatMap((hex) => tag('hex', shifted(pointOf(hex), 0, -52), hex.id, false)),

    ...VERTICES.flatMap((vertex) => {
      const at = shifted(pointOf(vertex), 0, built.includes(vertex.id) ? 26 : 0);
      return tag('corner', at, vertex.id, isLit('settlement', vertex.id));
    }),
    ...EDGES.flatMap((edge) => tag('edge', pointOf(edge), edge.id, isLit('road', edge.id))),
  ];
}
