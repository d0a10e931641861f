/** @import { Group, Item, Point, Presenter } from '@manyhands/core' */
/** @import { Action, Events, View } from './game.js' */
import { game, rankOf, suitOf } from './game.js';

const [SUITS, COLOURS] = ['♠♥♦♣', ['#31407f', '#c22f47', '#b05e00', '#1d7a4a']];
const [FACE, BACK, SIZE] = [`${game.id}/card`, `${game.id}/back`, { width: 64, height: 90 }];
const [DECK, PILE] = [190, 290].map((x) => ({ x, y: 130, ...SIZE }));
const nameOf = (card = 0) => `${rankOf(card)}${SUITS[suitOf(card)]}`;

// A group moves as one. Since it has an id, it glides to a new place, and follows a drag.
/** @type {(at: Point, card?: number) => Group} */
function cardAt({ x, y }, card) {
  const [slot, text] = card === undefined ? [BACK, ''] : [FACE, nameOf(card)];
  const standIn = { fill: text ? '#fffaf0' : '#6a3fb5', stroke: '#222', radius: 8 };
  /** @type {Item[]} */
  const items = [{ kind: 'sprite', slot, x: 0, y: 0, ...SIZE, standIn }];
  items.push({ kind: 'label', text, x: -9, y: -27, size: 22, fill: COLOURS[suitOf(card)] });
  return { kind: 'group', id: `${card ?? 'deck'}`, x, y, items };
}

// Add `fa` and `he` beside `en` for Persian and Hebrew.
const en = {
  title: 'Eights',
  help: 'Match the suit or the number. An 8 goes on anything. A 1 skips the next player, and a 2 gives them two cards.',
  draw: 'Draw a card',
  pile: 'The pile',
  player: 'Player {number}',
  turn: '{name} to play',
  won: '{name} wins!',
  moved: '{name}: {move}',
};
const unnamed = (seat = 0) => ({ key: 'player', params: { number: seat + 1 } });

/** @type {Presenter<View, Action, Events>} */
export const presenter = {
  game: game.id,
  messages: { en },
  slots: { pictures: { [BACK]: '64 × 90', [FACE]: 'A blank face, 64 × 90' } },
  scene({ hand, counts, pile, turn }, { viewer, names, outcome, actions }) {
    const [seat, who] = [viewer ?? 0, outcome?.winners[0] ?? turn];
    const status = { key: outcome ? 'won' : 'turn', params: { name: names[who] ?? unnamed(who) } };
    const gap = Math.min(70, 400 / hand.length);
    const placeOf = (at = 0) => ({ x: 240 + (at - (hand.length - 1) / 2) * gap, y: 250, ...SIZE });
    const items = [cardAt(DECK), ...pile.map((card) => cardAt(PILE, card)).reverse()];
    items.push(...hand.map((card, at) => cardAt(placeOf(at), card)));
    const offer = (/** @type {Action} */ action) => ({
      move: { seat, action },
      disabled: !actions(seat).includes(action),
    });
    // A target with `drops` can be dragged onto those targets, or be pressed and then put down.
    const cards = hand.map((card, at) => {
      const drops = { pile: offer(card) };
      return { id: `${card}`, label: nameOf(card), area: placeOf(at), drops, ...offer(card) };
    });
    const rows = counts.map((value, other) => ({ label: names[other] ?? unnamed(other), value }));
    return {
      ...{ width: 480, height: 310, background: '#1f6b4d', status, banner: outcome && status },
      items: [{ kind: 'label', text: { key: 'help' }, x: 240, y: 40, size: 14, wrap: 420 }, ...items],
      targets: [
        ...cards,
        { id: 'pile', label: { key: 'pile' }, detail: nameOf(pile[0]), area: PILE },
        { id: 'deck', label: { key: 'draw' }, area: DECK, key: 'D', ...offer('draw') },
      ],
      panels: [{ id: 'counts', layout: 'chips', rows }],
    };
  },
  cues: {
    moved([seat, action], _view, { names }) {
      const move = action === 'draw' ? { key: 'draw' } : nameOf(action);
      return [{ kind: 'say', text: { key: 'moved', params: { name: names[seat] ?? unnamed(seat), move } } }];
    },
  },
};
