import type { Item, Presenter } from '@manyhands/core';
import type { IslandAction } from '../actions.ts';
import type { IslandEvents } from '../events.ts';
import type { IslandView } from '../view.ts';
import { badgeItems } from './board/badges.ts';
import { describeBoard, placeTarget } from './board/labels.ts';
import { landItems } from './board/land.ts';
import { HEIGHT, sprite, WIDTH } from './board/layout.ts';
import { numberItems } from './board/numbers.ts';
import { pieceItems } from './board/pieces.ts';
import { cues } from './cues.ts';
import { handPanel, pricePanel } from './desk/hand.ts';
import { type Moment, momentOf } from './moment.ts';
import { recordPanels } from './records.ts';
import { messages } from './say.ts';
import { emblemOf, slots, TROPHY } from './slots.ts';
import { stepOf } from './steps/index.ts';
import type { IslandUi } from './ui.ts';

/** What stands above a banner. */
function crest({ view, me, handOver }: Moment): Item[] {
  const middle = { x: WIDTH / 2, y: HEIGHT / 2 };
  const above = { x: middle.x, y: middle.y - 200 };
  const veil = { kind: 'rectangle', ...middle, width: WIDTH, height: HEIGHT, fill: '#0c0e1d' } as const;
  if (view.winner !== null) return [{ ...veil, opacity: 0.3 }, sprite(TROPHY, above, 240)];
  return handOver ? [{ ...veil, opacity: 0.55 }, sprite(emblemOf(me.seat), above, 200)] : [];
}

export const islandPresenter: Presenter<IslandView, IslandAction, IslandEvents, IslandUi> = {
  game: 'island',
  credit: { package: '@manyhands/game-island' },
  handsOver: true,
  slots,
  messages,
  cues,
  scene(whole, presenting) {
    const moment = momentOf(whole, presenting);
    const { view, me, ui, privateTo } = moment;
    const { status, banner, focus, panels, places = [] } = stepOf(moment);
    const prices = moment.watching && moment.narrow ? [] : [pricePanel(moment)];
    return {
      width: WIDTH,
      height: HEIGHT,
      items: [
        ...landItems(view),
        ...pieceItems(view, me.seat, places),
        ...(ui.numbers ? numberItems(moment, places) : []),
        ...badgeItems(moment),
        ...crest(moment),
      ],
      targets: places.map((place) => placeTarget(moment, place)),
      panels: [handPanel(moment), ...prices, ...panels, ...recordPanels(moment)],
      description: describeBoard(moment),
      status,
      banner,
      focus,
      privateTo,
    };
  },
};
