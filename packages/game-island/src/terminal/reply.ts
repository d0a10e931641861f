// The answer to a typed line.
import { type Reply, type Seat, seededChance, type Text } from '@manyhands/core';
import type { IslandAction } from '../actions.ts';
import { island } from '../game.ts';
import { nameOf, words as sharedWords } from '../words/index.ts';
import type { Context, TerminalUi } from './context.ts';
import { READERS, type Reading } from './moves.ts';
import { PAGES } from './pages.ts';
import { PLACED, type Placed, placesFor, questionFor } from './questions.ts';
import { say } from './say.ts';
import { type Token, tokenise, unknownWord, wordFor } from './tokens.ts';

type IslandReply = Reply<IslandAction, TerminalUi>;

const PLACE_VERBS = { road: 'road', settlement: 'settle', city: 'city', robber: 'robber' };
/** Refusals that no other choice of place, card or player would fix. */
const HOPELESS = /-first$|-left$|^card-|^(one-card-a-turn|too-many-offers|robber-not-due)$/;

export const pressing = (ui: TerminalUi, move?: { seat: Seat; action: IslandAction }) => ({
  id: 'typed',
  label: '',
  ui,
  move,
});

/** Why the rules would refuse an action. They judge a state made up from the view, so no secret can show. */
function objection(
  { view, names }: Context,
  seat: Seat,
  action: IslandAction,
): (Text & { key: string }) | undefined {
  if (!view.players[seat]?.hand) return undefined;
  const refusal = island.check(island.guess(view, seat, seededChance(0)), seat, action);
  if (!refusal) return undefined;
  const { code, params } = refusal;
  const { victim, to, from } = action as { victim?: Seat; to?: Seat; from?: Seat };
  const rival = victim ?? to ?? from ?? view.offer?.from;
  const key = `named.${code}`;
  return rival !== undefined && sharedWords.en?.[key]
    ? { key, params: { ...params, name: nameOf(names, rival) } }
    : { key: code, params };
}

/** Why a piece can go nowhere. A lack of cards is only reported for a place that would otherwise do. */
function whyNowhere(context: Context, seat: Seat, type: Exclude<Placed, 'robber'>): Text {
  const { view } = context;
  if (!view.players[seat]?.hand) return say('nowhere');
  const state = island.guess(view, seat, seededChance(0));
  for (let place = 1; place <= 72; place++) {
    const action = type === 'road' ? { type, edge: place } : { type, vertex: place };
    const { code = '', params } = island.check(state, seat, action) ?? {};
    if (code === 'missing' || HOPELESS.test(code)) return { key: code, params };
  }
  return say('nowhere');
}

function carryOut(reading: Reading, words: string, context: Context, seat: Seat): IslandReply {
  const ui = { ...context.ui, pending: undefined };
  const { actions, view } = context;
  if ('refusal' in reading) return reading;
  if ('action' in reading) {
    const { action } = reading;
    const refusal = objection(context, seat, action);
    if (!refusal) return { press: pressing(ui, { seat, action }) };
    const piece = action.type;
    if (piece !== 'road' && piece !== 'settlement' && piece !== 'city') return { refusal };
    const lit = placesFor(piece, actions);
    if (!lit.ids.length || PLACED[view.phase]) return { refusal };
    const pending = { words: PLACE_VERBS[piece], question: questionFor(piece, context), lit };
    return { refusal, press: pressing({ ...ui, pending }) };
  }
  const { ask, like, piece, add = '' } = reading;
  const lit = piece && placesFor(piece, actions);
  if (piece && piece !== 'robber' && !lit?.ids.length) return { refusal: whyNowhere(context, seat, piece) };
  const refusal = like && objection(context, seat, like);
  if (refusal && HOPELESS.test(refusal.key)) return { refusal };
  const asked = piece && piece === PLACED[view.phase];
  return {
    press: pressing(
      asked ? ui : { ...ui, pending: { words: `${words} ${add}`, question: ask, type: like?.type, lit } },
    ),
  };
}

function cancel({ ui, view, names }: Context, seat: Seat): IslandReply {
  if (ui.pending) return { press: pressing({ ...ui, pending: undefined }) };
  if (view.offer?.from === seat) return { press: pressing(ui, { seat, action: { type: 'cancel' } }) };
  if (view.offer) return { refusal: say('not yours', { name: nameOf(names, view.offer.from) }) };
  return { refusal: say(view.phase === 'roll' || view.phase === 'main' ? 'no cancel' : 'must') };
}

const isCommand = (token: Token | undefined) =>
  token?.kind === 'verb' || Object.hasOwn(READERS, `${token?.value}`);

const asksWho = (question: Text) => typeof question !== 'string' && !!question.params?.players;

function move(tokens: Token[], context: Context, seat: Seat): IslandReply {
  const { view, names, ui } = context;
  const [first, second] = tokens;
  const placing = PLACED[view.phase];
  const begun =
    ui.pending?.words ?? (placing ? PLACE_VERBS[placing] : view.phase === 'discard' ? 'discard' : undefined);
  // While a trade is being spelt out, “knight” is a card to give.
  const isAnswer = !isCommand(first) || (first?.kind === 'card' && /^(give|offer|counter)/.test(begun ?? ''));
  const isBare = first?.value === 'play' || first?.value === 'build';
  if (isAnswer && !begun) return { refusal: say('no verb') };
  if ((isBare || first?.value === 'buy') && isCommand(second) && second?.value !== 'cards')
    return move(tokens.slice(1), context, seat);
  if (first?.value === 'cancel') return cancel(context, seat);
  if (isBare) {
    const commands = first?.value === 'play' ? view.playable.map(wordFor) : ['road', 'settle', 'city'];
    return { refusal: commands.length ? say('can', { commands: commands.join(', ') }) : say('unplayable') };
  }

  const whole = isAnswer ? [...tokenise(begun ?? '', names, view.players.length), ...tokens] : tokens;
  const [verb, ...rest] = whole.filter(({ value }, at) => !at || (value !== 'cards' && value !== 'roll'));
  const reading = READERS[`${verb?.value}`]?.(rest, context, seat);
  if (!verb || !reading) return {};
  if (isAnswer && 'ask' in reading && JSON.stringify(reading.ask) === JSON.stringify(ui.pending?.question))
    return { refusal: say(asksWho(reading.ask) ? 'not a player' : 'not a card') };
  const words = [verb.kind === 'verb' ? verb.value : verb.word, ...rest.map(({ word }) => word)].join(' ');
  return carryOut(reading, words, context, seat);
}

/** Nothing if the line is a move and its player must wait. */
export function replyTo(line: string, context: Context): IslandReply | undefined {
  const { view, names, ui, actor } = context;
  const tokens = tokenise(line, names, view.players.length);
  const [first] = tokens;
  const verb = first?.kind === 'verb' ? first.value : undefined;
  const page = verb && PAGES[verb];
  if (page) return { page: page(context, tokens.find((token) => token.kind === 'number')?.value) };
  if (verb === 'board') return { showBoard: true, press: pressing({ ...ui, bare: false }) };
  if (verb === 'numbers') return { showBoard: true, press: pressing({ ...ui, bare: !ui.bare }) };
  if (verb === 'quit') return { refusal: say('quit') };
  if (view.phase === 'over') return { refusal: { key: 'game-over' } };
  if (actor === undefined) return undefined;
  if (context.handOver) {
    const ready = !line || verb === 'ready' || (first?.kind === 'player' && first.value === actor);
    return ready ? { press: pressing({ bare: ui.bare, holder: actor }) } : { refusal: say('not ready') };
  }
  const unknown = tokens.find(({ kind }) => kind === 'unknown');
  if (unknown || (line && !first)) {
    return {
      refusal: unknownWord(
        unknown?.word ?? line,
        unknown === first && !ui.pending,
        names,
        view.players.length,
      ),
    };
  }
  return first ? move(tokens, context, actor) : {};
}
