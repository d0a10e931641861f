// Tells how a mutant differs from its original, by playing both. It shares nothing with the checker.
import { seededChance } from '@manyhands/core';
import { openSandbox } from '@manyhands/sandbox';

const MATCHES = 40;

type Order = [team: string, soldier: string];

/** `all` is every answer, status and event. `results` leaves out what a step more or less can change. */
const DRIVER = `
import { wait } from 'sandbox:tools';
import * as module from 'engine.js';
export async function play(seconds, offset) {
  const engine = module.default ? new module.default() : module;
  const [all, results] = [[], []];
  let heard = 0;
  const listen = (event, name) => engine.add_event?.((place) => all.push([heard++, name, performance.now(), place]), event);
  listen('soldier died', 'early');
  listen('no such event', 'other');
  await wait(offset);
  for (const [second, orders] of seconds.entries()) {
    if (second === 20) listen('soldier died', 'late');
    const answers = orders.map((order) => engine.teach(...order));
    const status = engine.get_status();
    all.push(answers, JSON.stringify(status));
    results.push(answers);
    if (second % 10 === 9) results.push(heard, status['first castle health'], status['second castle health']);
    await wait(1000);
  }
  return { all, results };
}`;

/** Each side has its own pace, so that either may win, and some save up for a crowd. */
function ordersOf(seed: number, seconds: number, isOpen: (second: number) => boolean): Order[][] {
  const chance = seededChance(seed);
  const sides = ['first', 'second'].map((team) => ({ team, every: chance.pick([1, 1, 2, 4, 12]) }));
  const order = (team: string): Order => [
    chance.below(30) ? team : 'third',
    chance.pick(['3', '3', '10', '10', '10', 'other']),
  ];
  return Array.from({ length: seconds }, (_, second) =>
    sides.flatMap(({ team, every }) =>
      !isOpen(second) || chance.below(every)
        ? []
        : Array.from({ length: 1 + chance.below(4) }, () => order(team)),
    ),
  );
}

const SORTS = {
  all: (seed: number) => [ordersOf(seed, 90, () => true), seed % 4 ? (seed * 137) % 1000 : 0],
  // Orders come between two coins, in waves that are over before the next, so that no close call decides a result.
  results: (seed: number) => [ordersOf(seed, 50, (second) => second % 10 <= 1), 500],
};

async function* matchesOf(source: string, sort: keyof typeof SORTS): AsyncGenerator<string> {
  const modules = { 'engine.js': source, 'driver.js': DRIVER };
  const box = await openSandbox({ modules, limits: { ms: Infinity, steps: 50_000_000 } });
  for (let seed = 0; seed < MATCHES; seed++) {
    box.reset();
    const result = box.call<Record<string, unknown>>('driver.js', 'play', ...SORTS[sort](seed));
    yield result.ok ? JSON.stringify(result.value[sort]) : result.error.kind;
  }
}

const played = new Map<string, string[]>();

async function differs(source: string, original: string, sort: keyof typeof SORTS): Promise<boolean> {
  const known = played.get(sort + original) ?? [];
  if (known.length === 0) for await (const match of matchesOf(original, sort)) known.push(match);
  played.set(sort + original, known);
  let seed = 0;
  for await (const match of matchesOf(source, sort)) if (match !== known[seed++]) return true;
  return false;
}

/** `results`: an order is answered otherwise, or the deaths or the health differ. `timing`: only times, places or the order of callbacks do. */
export async function differenceOf(source: string, original: string): Promise<'results' | 'timing' | 'none'> {
  if (await differs(source, original, 'results')) return 'results';
  return (await differs(source, original, 'all')) ? 'timing' : 'none';
}
