import { readFileSync } from 'node:fs';
import { botsByName, playMatch, settingsOf, underContract } from '@manyhands/arena';
import { type AnyBot, seededChance } from '@manyhands/core';
import { GameFault, openGame, type PackedGame } from '@manyhands/packed-games';
import { type Fault, openSandbox } from '@manyhands/sandbox';
import { serveWatched } from '@manyhands/sandbox/node';
import { openTrusted } from './games.ts';
import type { Address } from './guest.ts';
import {
  type Batch,
  BOT_FILE,
  type Pairing,
  type Played,
  type Player,
  type Search,
  type Searched,
} from './jobs.ts';

/** Counted in steps, so that a busy machine forfeits nobody. */
const STEPS = { move: 20_000_000, game: 300_000_000 };
const MEGABYTES = 128;
const LONGEST_ACTION = 10_000;

const modules = {
  'guest.js': readFileSync(new URL('./guest/guest.js', import.meta.url), 'utf8'),
  'main.js': `import { createGuest } from 'guest.js';
    import { entries } from '${BOT_FILE}';
    export const { find, seat, choose } = createGuest(entries);`,
};

class Foul extends Error {
  constructor(
    readonly kind: 'threw' | 'illegal' | 'time' | 'memory',
    reason: string,
    readonly trace: Fault['trace'] = [],
  ) {
    super(reason);
  }
}

function foulOf({ kind, name, message, trace }: Fault): Foul {
  if (kind === 'time')
    return new Foul(kind, `took more than ${STEPS.move / 1e6} million steps at once`, trace);
  if (kind === 'memory') return new Foul(kind, `used more than ${MEGABYTES} MB of memory`, trace);
  return new Foul('threw', `threw ${name ? `${name}: ` : ''}${message}`.slice(0, 200), trace);
}

const hang = () => new Foul('time', 'stayed too long inside one built-in function');

await serveWatched<Batch, void, Searched | Played>(async (batch, { beat, tell }) => {
  let calls = 0;
  let { hungAt } = batch;
  const source = batch.game;
  const trusted = typeof source === 'string' ? await openTrusted(source) : undefined;
  const packed = source as PackedGame;
  const { id, version } = trusted?.game ?? packed.about;

  /** A classmate's rules, and each of their own bots, get a new sandbox for each match. */
  const describe = async () =>
    trusted ??
    openGame(packed, {
      onCall(isInside) {
        if (isInside && ++calls === hungAt) throw hang();
        beat(isInside ? calls : 0);
      },
    });

  /** Gives a function that calls into a new sandbox, and throws a `Foul`. */
  async function enclose(code: string, seed: number) {
    const box = await openSandbox({
      modules: { ...modules, [BOT_FILE]: code },
      seed,
      limits: { ms: Infinity, steps: STEPS.move, megabytes: MEGABYTES, logLines: 0 },
    });
    return <Value>(name: string, ...args: unknown[]): Value => {
      if (++calls === hungAt) throw hang();
      beat(calls);
      const result = box.call<Value>('main.js', name, ...args);
      // Whatever takes long from here on is not this bot.
      beat(0);
      if (!result.ok) throw foulOf(result.error);
      if (box.steps > STEPS.game)
        throw new Foul('time', `took more than ${STEPS.game / 1e6} million steps in one game`);
      return result.value;
    };
  }

  async function search({ code }: Search): Promise<Searched> {
    try {
      return { addresses: (await enclose(code, 0))<Address[]>('find', id) };
    } catch (error) {
      if (!(error instanceof Foul)) throw error;
      return { addresses: [], failure: { reason: `${error.message}, when imported`, trace: error.trace } };
    }
  }

  async function botFor(index: number, seed: number): Promise<AnyBot> {
    const player = batch.players[index] as Player;
    if ('kit' in player) {
      const bots = botsByName(await describe());
      return {
        choose(turn) {
          beat(0);
          return bots[player.kit]?.choose(turn);
        },
      };
    }
    const call = await enclose(player.code, seed);
    let isSeated = false;
    return {
      choose({ view, seat, actions }) {
        if (!isSeated) call('seat', player.address, seed);
        isSeated = true;
        const { action } = call<{ action?: unknown } | undefined>('choose', view, seat, actions) ?? {};
        if (JSON.stringify(action ?? null).length > LONGEST_ACTION)
          throw new Foul('illegal', `played an action of more than ${LONGEST_ACTION} characters`);
        return action;
      },
    };
  }

  async function playOut({ seats, seed }: Pairing): Promise<Played> {
    const description = await describe();
    const seated: AnyBot[] = [];
    for (const [seat, index] of seats.entries())
      seated.push(await botFor(index, seededChance(`${seed} sandbox ${seat}`).below(2 ** 31)));
    const names = seats.map((index) => batch.players[index]?.name ?? '');
    const { fault, replay, ...result } = playMatch(description.game, seated, {
      ...settingsOf(underContract(description, batch.contract), batch.rules),
      seed,
      names,
      replay: true,
    });
    // The kit's bots, and a game's own, fail only where that game's code does.
    if (fault?.error instanceof GameFault) throw fault.error;
    const foul = fault?.error instanceof Foul ? fault.error : undefined;
    const forfeit = fault && {
      seat: fault.seat,
      kind: foul?.kind ?? fault.kind,
      reason: foul?.message ?? fault.message,
      trace: foul?.trace ?? [],
    };
    return { ...result, forfeit, replay: replay as Played['replay'] };
  }

  async function play(pairing: Pairing): Promise<Played> {
    try {
      return await playOut(pairing);
    } catch (error) {
      if (trusted) throw error;
      const broken = error instanceof GameFault ? error.message : `${error}`.slice(0, 400);
      const start = { game: { id, version }, players: pairing.seats.length, options: {}, seed: pairing.seed };
      const replay: Played['replay'] = { format: 1, ...start, time: 0, actions: [], stopped: true };
      return { finished: false, winners: [], actions: 0, broken, replay };
    }
  }

  for (const job of batch.jobs) {
    calls = 0;
    tell(await ('code' in job ? search(job) : play(job)));
    hungAt = undefined;
  }
});
