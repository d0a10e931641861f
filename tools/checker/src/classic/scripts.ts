import { seededChance } from '@manyhands/core';
import { coinsAt, DRIFT, foresee, isTooClose, LONGEST_PLAY_MS, type Order, savingMs } from './model.ts';
import { marchMs, type Rules, type SoldierKind, strongest } from './rules.ts';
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

const MOST_LOOKS = 10;
const RANDOM_SCRIPTS = 4;
/** Past this many, an army for a whole castle is not even planned. */
const MOST_ORDERS = 120;

const total = (army: readonly SoldierKind[], what: 'cost' | 'power') =>
  army.reduce((sum, kind) => sum + kind[what], 0);
const times = (count: number, kind: SoldierKind) =>
  Array<SoldierKind>(Math.min(count, MOST_ORDERS + 1)).fill(kind);

/** The pieces that scripts are made of, in these rules. */
function piecesFor(rules: Rules) {
  const [small, big] = [rules.kinds[0], strongest(rules)];
  const march = Math.ceil(Math.max(...rules.kinds.map((kind) => marchMs(rules, kind))) / 1000);
  /** A long time is watched in long strides. */
  function watch(seconds: number): Step[] {
    const stride = Math.ceil(seconds / MOST_LOOKS);
    return Array.from({ length: seconds > 0 ? Math.ceil(seconds / stride) : 0 }, () => [
      wait(stride * 1000),
      status,
    ]).flat();
  }
  return {
    small,
    big,
    march,
    watch,
    /** Watches a soldier until it has come this part of its way, in whole seconds. */
    follow: (kind: SoldierKind, part: number) =>
      watch(Math.floor(Math.min(marchMs(rules, kind) * part, marchMs(rules, kind) - 2000) / 1000)),
    /** Waits from the start until each castle can surely pay for these. */
    afford: (...army: SoldierKind[]) => wait(savingMs(rules, total(army, 'cost'))),
    /** The same with coins to spare, so that a mistake about coins hides no other. */
    save: (...army: SoldierKind[]) => wait(savingMs(rules, total(army, 'cost'), 1)),
    /** Waits from the start until just before any engine could have the coins. */
    almost: ({ cost }: SoldierKind) =>
      wait(Math.max(Math.ceil(((cost / rules.income) * 10) / DRIFT.fast) - 1, 0) * 100),
    buy: (team: string, ...army: SoldierKind[]) => army.map(({ id }) => teach(team, id)),
    /** The fastest go first, so that none overtakes. */
    train: (team: Team, ...army: SoldierKind[]) =>
      army.toSorted((a, b) => b.speed - a.speed).flatMap(({ id }) => [teach(team, id), status]),
  };
}

/** The army that leaves a castle standing with the least health. */
function nearlyEnough(rules: Rules): SoldierKind[] {
  const { small, big } = piecesFor(rules);
  const most = (health: number, { power }: SoldierKind) => Math.max(Math.ceil(health / power) - 1, 0);
  const armies = [0, 1, 2, 3]
    .map((fewer) => times(Math.max(most(rules.health, big) - fewer, 0), big))
    .map((bigs) => [...bigs, ...times(most(rules.health - total(bigs, 'power'), small), small)]);
  return armies.sort((a, b) => total(b, 'power') - total(a, 'power') || a.length - b.length)[0] ?? [];
}

function scriptsFor(rules: Rules, team: Team): Script[] {
  const { small, big, march, watch, follow, afford, save, almost, buy, train } = piecesFor(rules);
  const enemy = otherTeam(team);
  const seconds = (...army: SoldierKind[]) => wait(Math.ceil(total(army, 'cost') / rules.income) * 1000);
  const nearly = nearlyEnough(rules);
  const enough = times(Math.ceil(rules.health / big.power), big);
  return [
    buy(team, small, big),
    [
      almost(small),
      ...buy(team, small),
      status,
      wait(savingMs(rules, small.cost, 1) - almost(small).ms),
      ...train(team, small),
    ],
    [afford(small), ...buy(team, small), ...buy(enemy, small)],
    [save(small), ...buy(team, small, small), ...buy(enemy, small)],
    [afford(big), ...buy(team, big, small)],
    [save(big), ...buy(team, big, small), seconds(small, small, small), ...buy(team, small, small, small)],
    [save(small, small), ...buy(team, small, small, small)],
    [almost(big), ...buy(team, big), status],
    [save(small), ...train(team, small), ...watch(march + 3)],
    [listen(), save(big, small), ...train(team, big, small), ...watch(march + 3)],
    [listen(), save(big), ...train(team, big), ...train(enemy, small), ...watch(march + 2)],
    [
      listen(),
      save(...(big.cost > 3 * small.cost ? [big] : times(3, small))),
      ...train(team, big),
      ...train(enemy, small, small, small),
      ...watch(march + 3),
    ],
    [
      listen(),
      save(big),
      ...train(team, small),
      ...follow(small, 0.6),
      ...train(enemy, big),
      ...watch(march + 2),
    ],
    [
      listen(),
      save(big),
      ...train(team, big),
      ...follow(big, 0.6),
      ...train(enemy, small),
      ...watch(march - 1),
    ],
    // The soldier in front falls, and the one behind it must go on.
    [
      listen(),
      save(small, big),
      ...train(team, small),
      ...follow(small, 0.4),
      ...train(team, big),
      ...train(enemy, small),
      ...watch(march + 2),
    ],
    [listen(), save(small, big), ...train(team, small, big), ...train(enemy, big), ...watch(march + 2)],
    [
      listen(),
      save(small, big),
      ...train(team, small),
      ...train(enemy, big),
      ...follow(big, 0.4),
      ...train(team, big),
      ...watch(march + 1),
    ],
    // A castle with 1 health still stands.
    [
      ...[save(...nearly, small, small), ...train(team, ...nearly), wait((march + 4) * 1000), status],
      ...[...train(team, small), ...watch(march + 2), ...buy(team, small)],
    ],
    // The last soldier is still on its way when the castle falls.
    [
      ...[
        save(...enough, small),
        ...train(team, ...enough),
        ...follow(big, 0.6),
        ...train(team, small),
        ...watch(march),
      ],
      ...[wait(6000), status, ...buy(enemy, small), ...buy(team, small)],
    ],
    // The price, the power and the pace of each soldier that the teacher has added.
    ...rules.kinds.slice(1, -1).flatMap((kind) =>
      team === 'first'
        ? [
            [almost(kind), ...buy(team, kind)],
            [afford(kind), ...train(team, kind), ...buy(team, kind), ...watch(march + 2)],
          ]
        : [[listen(), save(kind, small), ...train(team, kind), ...train(enemy, small), ...watch(march + 2)]],
    ),
  ];
}

/** Orders at random, but none whose result depends on the length of a step. */
function randomScript(rules: Rules, seed: number): Script {
  const chance = seededChance(seed);
  const { small, big } = piecesFor(rules);
  const stride = Math.ceil(big.cost / rules.income / MOST_LOOKS) * 1000;
  const opening = savingMs(rules, small.cost, 1) + chance.below(12) * stride;
  const steps: Step[] = [listen(), wait(opening)];
  const orders: Order[] = [];
  const spent = { first: 0, second: 0 };
  for (let at = opening; at < 45 * stride; at += stride) {
    for (const team of chance.shuffle([...TEAMS, ...TEAMS])) {
      const kind = chance.pick(rules.kinds);
      const order = { ...kind, team, at };
      const canPay = coinsAt(rules, at).least - spent[team] > kind.cost;
      if (
        !canPay ||
        chance.below(kind === small ? 5 : 2) > 0 ||
        isTooClose(rules, foresee(rules, orders), order)
      )
        continue;
      spent[team] += kind.cost;
      orders.push(order);
      steps.push(teach(team, kind.id), status);
    }
    steps.push(wait(stride), status);
  }
  return steps;
}

/** With huge numbers, some scripts would take the check too long. */
export const isBearable = (script: Script) =>
  script.filter((step) => step.do === 'teach').length <= MOST_ORDERS &&
  script.reduce((ms, step) => ms + (step.do === 'wait' ? step.ms : 0), 0) <= LONGEST_PLAY_MS;

/** An id that the README mentions may be a documented extra, and is left alone. */
export function allScripts(rules: Rules, readme: string, otherSoldiers: readonly SoldierKind[]): Script[] {
  const { small, big, march, watch, follow, save, buy, train } = piecesFor(rules);
  const isKnown = (id: string) => rules.kinds.some((kind) => kind.id === id);
  const unknown = (...ids: string[]) => ids.filter((id) => !new RegExp(`\\b${id}\\b`, 'i').test(readme));
  // A README that still shows a soldier which the teacher took away does not make it an extra.
  const retired = [...new Map(otherSoldiers.map((kind) => [kind.id, kind])).values()].filter(
    ({ id }) => !isKnown(id),
  );
  const equals = [save(small), ...train('first', small), ...train('second', small)];
  const three = [small, small, small];
  return [
    [status],
    [tamper],
    [save(small), ...buy('first', small), ...buy('second', small), tamper],
    ...unknown('7', 'no such soldier')
      .filter((id) => !isKnown(id))
      .map((id) => [save(big), teach('first', id), ...train('first', big)]),
    ...retired.map((kind) => [save(kind), ...buy('first', kind)]),
    ...unknown('third', 'no such team').map((id) => [save(small), ...buy(id, small), status]),
    ...TEAMS.flatMap((team) => scriptsFor(rules, team)),
    [listen(), listen(), ...equals, ...watch(march + 2)],
    [listen(), ...equals, wait(Math.ceil(march / 2 + 1) * 1000), status],
    [listen('no such event'), ...equals, ...watch(march - 1)],
    [save(big), ...train('first', big), ...train('second', big), ...watch(march + 2)],
    [
      listen(),
      save(...three),
      ...train('first', ...three),
      ...train('second', small, small),
      ...watch(march + 3),
    ],
    [save(...three), ...train('first', ...three), ...watch(march + 3)],
    [
      save(small, big),
      ...train('first', small),
      ...follow(small, 0.2),
      ...train('first', big),
      ...watch(march + 3),
    ],
    ...Array.from({ length: RANDOM_SCRIPTS }, (_, seed) => randomScript(rules, seed)),
  ];
}
