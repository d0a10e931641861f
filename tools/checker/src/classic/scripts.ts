import { seededChance } from '@manyhands/core';
import { COIN_DELAY_MS, coinsAt, foresee, isTooClose, KINDS, type Order } from './model.ts';
import {
  listen,
  otherTeam,
  type Script,
  type Step,
  status,
  TEAMS,
  type Team,
  tamper,
  teach,
  wait,
} from './script.ts';

/** Waits from the start until each castle surely has this many coins. */
const save = (coins: number) => wait(coins * 1000 + COIN_DELAY_MS);
const train = (team: Team, ...soldiers: string[]) =>
  soldiers.flatMap((soldier) => [teach(team, soldier), status]);
const watch = (seconds: number) => Array.from({ length: seconds }, () => [wait(1000), status]).flat();

/** Each has a coin to spare unless coins are its subject, so that a mistake about coins hides no other. */
function scriptsFor(team: Team): Script[] {
  const enemy = otherTeam(team);
  return [
    [teach(team, '3'), teach(team, '10')],
    [wait(1900), teach(team, '3'), status, wait(900), teach(team, '3'), wait(2100), ...train(team, '3')],
    [save(3), teach(team, '3'), teach(enemy, '3')],
    [save(4), teach(team, '3'), teach(team, '3'), teach(enemy, '3')],
    [save(8), teach(team, '10'), status, wait(2000), teach(team, '10'), teach(team, '3')],
    [
      save(11),
      teach(team, '10'),
      teach(team, '3'),
      wait(9000),
      teach(team, '3'),
      teach(team, '3'),
      teach(team, '3'),
    ],
    [save(7), teach(team, '3'), teach(team, '3'), teach(team, '3')],
    [wait(9500), teach(team, '10')],
    [save(4), ...train(team, '3'), ...watch(8)],
    [listen(), save(14), ...train(team, '10', '3'), ...watch(8)],
    [listen(), save(11), ...train(team, '10'), ...train(enemy, '3'), ...watch(7)],
    [listen(), save(11), ...train(team, '10'), ...train(enemy, '3', '3', '3'), ...watch(8)],
    [listen(), save(11), ...train(team, '3'), ...watch(3), ...train(enemy, '10'), ...watch(7)],
    [listen(), save(11), ...train(team, '10'), ...watch(3), ...train(enemy, '3'), ...watch(4)],
    // The soldier in front falls, and the one behind it must go on.
    [
      listen(),
      save(14),
      ...train(team, '3'),
      ...watch(2),
      ...train(team, '10'),
      ...train(enemy, '3'),
      ...watch(7),
    ],
    [listen(), save(14), ...train(team, '3', '10'), ...train(enemy, '10'), ...watch(7)],
    [
      listen(),
      save(14),
      ...train(team, '3'),
      ...train(enemy, '10'),
      ...watch(2),
      ...train(team, '10'),
      ...watch(6),
    ],
    // A castle with 1 health still stands.
    [
      ...[save(36), ...train(team, '10', '3', '3', '3', '3', '3'), wait(9000), status],
      ...[...train(team, '3'), ...watch(7), teach(team, '3')],
    ],
    // The last soldier is still on its way when the castle falls.
    [
      ...[save(36), ...train(team, '10', '10', '10'), ...watch(3), ...train(team, '3'), ...watch(5)],
      ...[wait(6000), status, teach(enemy, '3'), teach(team, '3')],
    ],
  ];
}

/** Orders at random, but none whose result depends on the length of a step. */
function randomScript(seed: number): Script {
  const chance = seededChance(seed);
  const opening = 4 + chance.below(12);
  const steps: Step[] = [listen(), save(opening)];
  const orders: Order[] = [];
  const spent = { first: 0, second: 0 };
  for (let second = opening; second < 45; second++) {
    const at = second * 1000 + COIN_DELAY_MS;
    for (const team of chance.shuffle([...TEAMS, ...TEAMS])) {
      const [id, { cost, power }] = chance.pick([...KINDS]);
      const canPay = coinsAt(at).least - spent[team] > cost;
      if (!canPay || chance.below(cost === 3 ? 5 : 2) > 0 || isTooClose(foresee(orders), team, at)) continue;
      spent[team] += cost;
      orders.push({ team, power, at });
      steps.push(...train(team, id));
    }
    steps.push(...watch(1));
  }
  return steps;
}

const RANDOM_SCRIPTS = 4;

/** An id that the README mentions may be a documented extra, and is left alone. */
export function allScripts(readme: string): Script[] {
  const unknown = (...ids: string[]) => ids.filter((id) => !new RegExp(`\\b${id}\\b`, 'i').test(readme));
  const equals = [save(4), ...train('first', '3'), ...train('second', '3')];
  return [
    [status],
    [tamper],
    [save(4), teach('first', '3'), teach('second', '3'), tamper],
    ...unknown('7', 'no such soldier').map((id) => [save(11), teach('first', id), ...train('first', '10')]),
    ...unknown('third', 'no such team').map((id) => [save(4), teach(id, '3'), status]),
    ...TEAMS.flatMap(scriptsFor),
    [listen(), listen(), ...equals, ...watch(7)],
    [listen(), ...equals, wait(4000), status],
    [listen('no such event'), ...equals, ...watch(4)],
    [save(11), ...train('first', '10'), ...train('second', '10'), ...watch(7)],
    [listen(), save(10), ...train('first', '3', '3', '3'), ...train('second', '3', '3'), ...watch(8)],
    [save(10), ...train('first', '3', '3', '3'), ...watch(8)],
    [save(14), ...train('first', '3'), ...watch(1), ...train('first', '10'), ...watch(8)],
    ...Array.from({ length: RANDOM_SCRIPTS }, (_, seed) => randomScript(seed)),
  ];
}
