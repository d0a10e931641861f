// A game of a bot against players who choose at random. The bot template's tests play the same ones.
import { type Bot, builtContract, createMatch, manualClock, type Seat, seededChance } from '@manyhands/core';
import type { Finding } from '../../finding.ts';
import { isObject } from '../tools.ts';
import { brief } from './data.ts';
import type { AnyGame } from './reading.ts';

/** How long to play: until the bot's first move, its first look at the view, or the end. */
export type Until = 'move' | 'look' | 'end';

export interface Bout {
  moves: number;
  hasLooked: boolean;
  hasWon?: boolean;
  /** Whether anybody won. */
  isDecided?: boolean;
  fault?: Finding;
}

const TURN_MS = 400;
const MOST_TURNS = { realTime: 1500, other: 20_000 };

export function playBout(game: AnyGame, bot: Bot<unknown, unknown>, seed: number, until: Until): Bout {
  const [clock, chance, players = 2] = [manualClock(), seededChance(`bot ${seed}`), game.players[0]];
  const match = createMatch(game, { seed, players, clock, options: builtContract().options[game.id] });
  const own = seed % players;
  const bout: Bout = { moves: 0, hasLooked: false };

  function get(whole: object, key: string | symbol) {
    bout.hasLooked = true;
    return Reflect.get(whole, key);
  }
  function act(seat: Seat, mayWait: boolean): Finding | undefined {
    const actions = match.actions(seat);
    if (seat !== own) return void (actions.length > 0 && match.act(seat, chance.pick(actions)));
    const seen = match.view(seat);
    const view = until === 'look' && isObject(seen) ? new Proxy(seen, { get }) : seen;
    const action = bot.choose({ view, seat, actions, chance });
    if (action === undefined) return mayWait ? undefined : { code: 'bot-stalls' };
    if (match.act(seat, action).status !== 'done')
      return { code: 'bot-illegal', params: { action: brief(action), legal: brief(actions) } };
    bout.moves++;
  }

  const isEnough = () => bout.fault || (until === 'move' ? bout.moves > 0 : bout.hasLooked);
  const most = MOST_TURNS[game.realTime ? 'realTime' : 'other'];
  for (let turn = 0; turn < most && !match.outcome() && !isEnough(); turn++) {
    if (game.realTime) clock.advance(TURN_MS);
    const due = match.due();
    for (const seat of due)
      if (match.due().includes(seat)) bout.fault ??= act(seat, !!game.realTime || due.length > 1);
  }
  const winners = match.outcome()?.winners ?? [];
  return { ...bout, hasWon: winners.includes(own), isDecided: winners.length > 0 };
}
