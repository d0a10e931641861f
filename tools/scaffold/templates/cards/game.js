// A card is a number from 0 to 31: four suits, each with the ranks 1 to 8.
/** @typedef {{ hands: number[][], deck: number[], pile: number[], turn: number }} State */
/** @typedef {{ hand: number[], counts: number[], pile: number[], turn: number }} View */
/** @typedef {number | 'draw'} Action */
/** @typedef {{ moved: [seat: number, action: Action] }} Events */

const CARDS = [...Array(32).keys()];
export const suitOf = (card = 0) => Math.floor(card / 8);
export const rankOf = (card = 0) => (card % 8) + 1;
const fits = (card = 0, top = 0) =>
  rankOf(card) === 8 || rankOf(card) === rankOf(top) || suitOf(card) === suitOf(top);

/** @type {(state: State, seat: number, count: number, chance: import('@manyhands/core').Chance) => void} */
function draw(state, seat, count, chance) {
  if (state.deck.length < count) state.deck.push(...chance.shuffle(state.pile.splice(1)));
  state.hands[seat].push(...state.deck.splice(0, count));
}

/** @type {import('@manyhands/core').Game<State, Action, View, Events>} */
export const game = {
  id: 'sample-template',
  version: 1,
  players: [2, 3, 4],
  credit: { package: '@sample/template' },
  setup({ players, chance }) {
    const deck = chance.shuffle(CARDS);
    const hands = Array.from({ length: players }, () => deck.splice(0, 5));
    return { hands, pile: deck.splice(0, 1), deck, turn: 0 };
  },
  due: (state) => [state.turn],
  actions: ({ hands, pile }, seat) => [...hands[seat].filter((card) => fits(card, pile[0])), 'draw'],
  apply(state, seat, action, { chance, emit }) {
    state.turn = (seat + 1) % state.hands.length;
    // Everyone hears an event, so it must not say which card was drawn.
    emit('moved', seat, action);
    if (action === 'draw') return draw(state, seat, 1, chance);
    state.hands[seat] = state.hands[seat].filter((card) => card !== action);
    state.pile.unshift(action);
    if (rankOf(action) === 1) state.turn = (state.turn + 1) % state.hands.length;
    if (rankOf(action) === 2) draw(state, state.turn, 2, chance);
  },
  outcome({ hands }) {
    const winner = hands.findIndex((hand) => hand.length === 0);
    return winner < 0 ? undefined : { winners: [winner] };
  },

  // For bots that think ahead: the fewer cards you hold, the better you are doing.
  progress: ({ hands }, seat) => -hands[seat].length,

  // A player sees their own hand, and only how many cards the others have. Nothing else leaves the server.
  view({ hands, pile, turn }, viewer) {
    const hand = viewer === null ? [] : [...hands[viewer]].sort((a, b) => a - b);
    return { hand, counts: hands.map((cards) => cards.length), pile: [...pile], turn };
  },
  // For the same bots: deals the unseen cards in one of the ways that they could lie.
  guess({ hand, counts, pile, turn }, seat, chance) {
    const deck = chance.shuffle(CARDS.filter((card) => !hand.includes(card) && !pile.includes(card)));
    const hands = counts.map((count, other) => (other === seat ? [...hand] : deck.splice(0, count)));
    return { hands, deck, pile: [...pile], turn };
  },
};
