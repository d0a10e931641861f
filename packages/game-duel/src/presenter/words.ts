import type { Presenting, Seat, Text } from '@manyhands/core';
import type { DuelAction } from '../types.ts';
import { sizeOf } from './slots.ts';

/** With three or four castles, whom each seat has chosen to attack. */
export type Aims = Readonly<Record<Seat, Seat>>;

export type DuelPresenting = Presenting<DuelAction, Aims>;

export const nameOf = ({ names }: DuelPresenting, seat: Seat): Text => names[seat] ?? { key: `seat ${seat}` };

/** The standard kinds have names in each language. Any other is called by its id, as in "scout" or "Soldier 5". */
export const kindName = (id: string, power: number): Text =>
  ['3', '10', ''].includes(id)
    ? { key: `${sizeOf({ power })} soldier` }
    : /^\d/.test(id)
      ? { key: 'soldier', params: { id } }
      : id;
