import type { Cue, Point, Presenter, Seat } from '@manyhands/core';
import type { IslandAction } from '../actions.ts';
import type { Gain, IslandEvents } from '../events.ts';
import type { IslandView } from '../view.ts';
import { EVENT_NAMES, sentencesFor } from '../words/index.ts';
import { badgePoint, diePoint } from './board/badges.ts';
import { CENTRE, INK, placePoint, shifted, sprite } from './board/layout.ts';
import { say } from './say.ts';
import { CARD_SLOTS, paintOf } from './slots.ts';
import type { IslandPresenting, IslandUi } from './ui.ts';

type Name = keyof IslandEvents;
type Cues = NonNullable<Presenter<IslandView, IslandAction, IslandEvents, IslandUi>['cues']>;

const sound = (name: string): Cue => ({ kind: 'sound', slot: `island/${name}` });
const effect = (name: string, at: Point): Cue => ({ kind: 'effect', slot: `island/${name}`, ...at });
const flash = (slot: string, at: Point, side: number, ms: number): Cue => ({
  kind: 'flash',
  sprite: sprite(slot, at, side),
  ms,
});
const lettering = { kind: 'label', stroke: INK, strokeWidth: 10 } as const;

/** Each owner's share rises from the hex, side by side. */
function harvest(gains: readonly Gain[]): Cue[] {
  return [...new Set(gains.map(({ hex }) => hex))].flatMap((hex) => {
    const at = placePoint('robber', hex);
    const shares = gains.filter((gain) => gain.hex === hex);
    return [
      effect('produce', at),
      ...shares.flatMap(({ seat, count, resource }, index): Cue[] => [
        ...(index ? [] : [flash(CARD_SLOTS[resource], at, 96, 1100)]),
        {
          kind: 'float',
          label: {
            ...lettering,
            ...shifted(at, (index - (shares.length - 1) / 2) * 64, -40),
            text: say('gain', { count }),
            size: 48,
            fill: paintOf(seat),
          },
        },
      ]),
    ];
  });
}

const robbery = (victims: Seat[]): Cue[] => [
  sound('trade'),
  ...victims.map((seat) => effect('robber', badgePoint(seat))),
];

/** What is seen and heard, besides what is said. None of it may depend on a secret. */
const shows: { [Event in Name]?: (event: IslandEvents[Event][0]) => Cue[] } = {
  rolled: ({ dice, total }) => [
    sound('roll'),
    ...dice.map((face, index) => flash(`island/die/${face}`, diePoint(index), 104, 450)),
    ...(total === 7 ? [{ kind: 'shake', strength: 8 } as const] : []),
  ],
  produced: ({ gains }) => (gains.length ? [sound('produce'), ...harvest(gains)] : []),
  built: ({ piece, place }) => [sound('build'), effect('build', placePoint(piece, place))],
  bought: () => [sound('card')],
  played: ({ card }) => [sound('card'), flash(CARD_SLOTS[card], CENTRE, 240, 900)],
  discarded: () => [sound('card')],
  robberMoved: ({ to }) => [sound('robber'), effect('robber', placePoint('robber', to))],
  stole: ({ victim }) => robbery([victim]),
  demanded: ({ victim, taken }) => (taken ? robbery([victim]) : []),
  monopolised: ({ from }) => robbery(from.map(({ seat }) => seat)),
  bankTraded: () => [sound('trade')],
  offered: () => [sound('card')],
  traded: ({ seat, partner }) => [
    sound('trade'),
    ...[seat, partner].map((side) => effect('produce', badgePoint(side))),
  ],
  award: ({ seat }) => (seat === null ? [] : [effect('victory', badgePoint(seat))]),
  won: ({ seat }) => [sound('victory'), effect('victory', CENTRE), effect('victory', badgePoint(seat))],
};

function cuesFor<Event extends Name>(name: Event) {
  return ([event]: IslandEvents[Event], _: IslandView, presenting: IslandPresenting): Cue[] => {
    const { viewer } = presenting;
    const secrecy = name === 'secret' && viewer !== null && { privateTo: viewer };
    return [
      ...sentencesFor(name, event, presenting).map((text): Cue => ({ kind: 'say', text, ...secrecy })),
      ...(shows[name]?.(event) ?? []),
    ];
  };
}

export const cues: Cues = Object.fromEntries(EVENT_NAMES.map((name) => [name, cuesFor(name)]));
