import type { Panel, Seat, Target, Text } from '@manyhands/core';
import { nextStanding, standing } from '../state.ts';
import type { DuelAction, DuelView } from '../types.ts';
import { colourOf, paintOf, sizeOf } from './slots.ts';
import { type Aims, type DuelPresenting, kindName, nameOf } from './words.ts';

/** By seat, each on its own part of the keyboard: a key to aim, then one for each kind of soldier. */
const KEYS = ['qasdf', 'okljh', '1zxcv', '0nmbg'];

function trainingButtons(view: DuelView, presenting: DuelPresenting, seat: Seat): Target<DuelAction, Aims>[] {
  const [aimKey, ...keys] = KEYS[seat] ?? '';
  const rivals = standing(view.castles).filter((other) => other !== seat);
  const chosen = presenting.ui?.[seat];
  const target = chosen !== undefined && rivals.includes(chosen) ? chosen : nextStanding(view.castles, seat);
  const coins = view.castles[seat]?.coins ?? 0;
  const due = presenting.due.includes(seat);

  const buttons = view.rules.kinds.map(
    (kind, index): Target<DuelAction, Aims> => ({
      id: `train-${seat}-${kind.id}`,
      label: kindName(kind.id, kind.power),
      detail: { key: 'price', params: { count: kind.cost, power: kind.power } },
      icon: `duel/portrait/${sizeOf(kind)}/${colourOf(seat)}`,
      key: keys[index],
      // Someone still pressing as the duel ends needs no telling off.
      move: due ? { seat, action: { soldier: kind.id, target } } : undefined,
      disabled: !due || coins < kind.cost,
      progress: due ? Math.min(coins / kind.cost, 1) : 0,
    }),
  );
  if (rivals.length < 2 || !due) return buttons;

  const nextTarget = rivals[(rivals.indexOf(target) + 1) % rivals.length] ?? target;
  const aim = {
    id: `aim-${seat}`,
    label: { key: 'aim', params: { name: nameOf(presenting, target) } },
    detail: { key: 'change aim' },
    icon: `duel/castle/whole/${colourOf(target)}`,
    key: aimKey,
    ui: { ...presenting.ui, [seat]: nextTarget },
  };
  return [...buttons, aim];
}

/** A rival's buttons cannot be pressed, but show how near it is to each soldier, which a player must watch. */
function buttonsOf(view: DuelView, presenting: DuelPresenting, seat: Seat): Target<DuelAction, Aims>[] {
  const buttons = trainingButtons(view, presenting, seat);
  if (presenting.people.includes(seat)) return buttons;
  const { medium, narrow } = presenting.display;
  if (narrow && medium === 'pixels' && !presenting.people.length) return [];
  if (view.castles.length > 2 && (narrow || medium === 'text')) return [];
  return buttons.slice(0, view.rules.kinds.length).map(({ move: _move, key: _key, ...shown }) => ({
    ...shown,
    disabled: true,
    reason: { key: 'not yours' },
  }));
}

function titleOf(presenting: DuelPresenting, seat: Seat): Text {
  const { people, names } = presenting;
  const name = nameOf(presenting, seat);
  return people.length === 1 && people[0] === seat && !names[seat] ? { key: 'you', params: { name } } : name;
}

export function castlePanels(view: DuelView, presenting: DuelPresenting): Panel<DuelAction, Aims>[] {
  return view.castles.map(({ health, coins }, seat) => ({
    id: `castle-${seat}`,
    title: titleOf(presenting, seat),
    accent: paintOf(seat),
    layout: 'chips',
    rows: [
      {
        label: { key: 'health' },
        value: health,
        icon: 'duel/heart',
        meter: Math.min(health / view.rules.health, 1),
      },
      { label: { key: 'coins' }, value: coins, icon: 'duel/coin' },
    ],
    targets: buttonsOf(view, presenting, seat),
  }));
}
