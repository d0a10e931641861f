// The steps of README.md, as tests. Put tests of your own in another file in this folder.
import assert from 'node:assert/strict';
import numbers from '../numbers.json' with { type: 'json' };
import { kinds, learnAboutCoins, newGame, show } from './game.js';
import { steps } from './steps.js';

const SIDES = [
  ['first', 'second'],
  ['second', 'first'],
];
// An engine may move in steps of up to a second, so it may be this many seconds early or late.
const SLACK = 1.1;
const [weak, strong] = [kinds[0], kinds.at(-1)];
const walk = (kind) => numbers.distance / kind.speed;
const longestWalk = Math.max(...kinds.map(walk)) * 1.05 + 3 * SLACK;
/** The longest that a soldier can walk alone and still be sure to meet an enemy. */
const headStart = (kind) => Math.max(0, Math.min(walk(kind) * 0.6, walk(kind) - 1.5 * SLACK));
const round = (number) => Math.round(number * 1000) / 1000;
const healthAfter = (...hits) =>
  round(hits.reduce((left, { power }) => Math.max(0, left - power), numbers.health));
const healthOf = (game, team) => round(Math.max(0, game.health(team)));

async function training() {
  await learnAboutCoins();
  for (const [team, enemy] of SIDES) {
    const game = await newGame(...kinds);
    assert.ok(
      game.health(team) === numbers.health,
      `The ${team} castle starts with ${show(game.health(team))} health. It must start with ${numbers.health}.`,
    );
    game.train(team, ...kinds);
    const wanted = show(kinds.map(({ power }) => [power, 0]));
    assert.ok(
      show(game.soldiers(team)) === wanted,
      `After training ${kinds.map(({ id }) => `"${id}"`).join(' and ')}, "${team} castle soldiers" is ${show(game.soldiers(team))}. It must be ${wanted}: the power and the distance of each soldier.`,
    );
    assert.ok(
      game.soldiers(enemy).length === 0,
      'A soldier is listed for both castles. Each has its own army.',
    );
    const list = game.soldiers(team);
    Reflect.set(list[0], 0, -1);
    Reflect.set(list, 'length', 0);
    assert.ok(
      show(game.soldiers(team)) === wanted,
      'A caller changed the status, and that changed your game. get_status must give new lists every time.',
    );
  }
  const { engine } = await newGame(...kinds);
  assert.ok(
    engine.teach('nobody', weak.id) === false,
    'teach must return false for a team that does not exist.',
  );
  assert.ok(
    engine.teach('first', 'dragon?') === false,
    'teach must return false for a soldier that does not exist.',
  );
}

async function marching() {
  for (const [team] of SIDES) {
    for (const kind of kinds) {
      const game = await newGame(kind);
      game.train(team, kind);
      game.wait(SLACK);
      assert.ok(
        game.soldiers(team)[0]?.[1] !== 0,
        `No soldiers move yet: after a second, the ${team} castle's soldier is still at 0. Your engine must move it as time passes, without being asked.`,
      );
      for (let time = SLACK; time < walk(kind) * 0.95 - SLACK; time += 0.5) {
        const distance = game.soldiers(team)[0]?.[1];
        assert.ok(
          Math.abs(distance - time * kind.speed) <= (SLACK + time * 0.05) * kind.speed,
          `After ${round(time)} seconds, soldier "${kind.id}" must be about ${round(time * kind.speed)} from its own castle. It is ${distance === undefined ? 'gone' : `at ${distance}`}.`,
        );
        game.wait(0.5);
      }
    }
  }
}

async function arriving() {
  for (const [team, enemy] of SIDES) {
    for (const army of [...kinds.map((kind) => [kind]), [weak, weak]]) {
      const game = await newGame(...army);
      game.train(team, ...army);
      game.wait(longestWalk);
      const who = `${army.length > 1 ? 'Two soldiers' : 'A soldier'} of power ${army[0].power}`;
      assert.ok(
        healthOf(game, enemy) === healthAfter(...army),
        `${who} walked all the way to the ${enemy} castle. It must have ${healthAfter(...army)} health left, but it has ${game.health(enemy)}. Each soldier hits once.`,
      );
      assert.ok(
        game.soldiers(team).length === 0 || healthAfter(...army) === 0,
        'A soldier hit the castle, but is still listed. It must leave the field.',
      );
    }
  }
}

async function fighting() {
  const battles = [
    {
      ours: [strong],
      theirs: [weak],
      left: [strong],
      rule: 'The weaker dies, and the stronger walks on unhurt.',
    },
    { ours: [strong], theirs: [weak, weak], left: [strong], rule: 'The winner fights the next enemy too.' },
  ].filter(() => strong.power > weak.power);
  battles.push(
    { ours: [weak], theirs: [weak], left: [], rule: 'Two soldiers of equal power both die.' },
    {
      ours: [weak, weak],
      theirs: [weak],
      left: [weak],
      rule: 'Soldiers who walk together fight one at a time.',
    },
  );
  // Enemies who set out at different times do not meet in the middle.
  const timed = [0, 0.37, 1].flatMap((part) =>
    battles.map((battle) => ({ ...battle, lead: round(part * headStart(battle.ours[0])) })),
  );
  for (const { ours, theirs, left, rule, lead } of timed) {
    for (const [team, enemy] of SIDES) {
      const game = await newGame(...ours, ...theirs);
      game.train(team, ...ours);
      game.wait(lead);
      game.train(enemy, ...theirs);
      game.wait(longestWalk);
      const powers = (army) => army.map(({ power }) => power).join(' and ');
      assert.ok(
        healthOf(game, team) === healthAfter() && healthOf(game, enemy) === healthAfter(...left),
        `Enemies must fight when they meet. ${rule} The ${team} castle sent power ${powers(ours)}, and the ${enemy} sent ${powers(theirs)}${lead > 0 ? `, ${lead} seconds later` : ''}. So the castles must end with ${healthAfter()} and ${healthAfter(...left)} health, but they have ${game.health(team)} and ${game.health(enemy)}.`,
      );
    }
  }
}

async function paying() {
  for (const [team, enemy] of SIDES) {
    for (const { id, cost } of kinds) {
      const { engine, wait, soldiers } = await newGame();
      const seconds = Math.ceil(cost / numbers.income);
      const early = Math.max(0, seconds * 0.95 - SLACK);
      wait(early);
      assert.ok(
        engine.teach(team, id) === false && soldiers(team).length === 0,
        `Soldiers are still free. Soldier "${id}" costs ${cost} coins, and a castle has that many only after ${seconds} seconds. Until then, teach must train nobody and return false.`,
      );
      wait(seconds + 0.9 - early);
      assert.ok(
        engine.teach(team, id) === true,
        `After ${seconds} seconds, the ${team} castle has just enough coins for soldier "${id}", but teach refused.`,
      );
      assert.ok(
        (seconds + 1) * numbers.income >= 2 * cost || engine.teach(team, id) === false,
        `The ${team} castle bought two of soldier "${id}" with the coins for one. Training must use the coins up.`,
      );
      assert.ok(
        engine.teach(enemy, id) === true,
        'One castle paid, and the other lost coins. Each has its own.',
      );
    }
  }
}

async function ending() {
  const army = Array(Math.ceil(numbers.health / strong.power)).fill(strong);
  for (const [team, enemy] of SIDES) {
    const game = await newGame(...army, strong, weak);
    game.train(team, ...army);
    game.wait(walk(strong) / 2);
    // This one is still on its way when the castle falls.
    game.train(team, strong);
    game.wait((walk(strong) / 2) * 1.1 + SLACK);
    const then = show(game.engine.get_status());
    game.wait(longestWalk);
    assert.ok(
      game.health(enemy) === 0,
      `The fallen castle has ${game.health(enemy)} health. It must stop at 0.`,
    );
    assert.ok(
      show(game.engine.get_status()) === then,
      'Soldiers go on walking after a castle has fallen. When the game is over, everything must stand still.',
    );
    assert.ok(
      SIDES.every(([side]) => game.engine.teach(side, weak.id) === false),
      'teach still trains soldiers after a castle has fallen. When the game is over, it must return false.',
    );
  }
}

async function telling() {
  const game = await newGame(weak, weak);
  assert.ok(
    game.engine.add_event,
    'There is no function add_event. An engine may be handed in without it, but this step needs it. Check its spelling, and that it is exported.',
  );
  const [one, two, other] = [[], [], []];
  game.engine.add_event((place) => one.push(place), 'soldier died');
  game.engine.add_event((place) => two.push(place), 'soldier died');
  game.engine.add_event((place) => other.push(place), 'something else');
  assert.ok(one.length === 0, 'add_event called the callback at once. It must only keep it for later.');
  const lead = headStart(weak);
  game.train('first', weak);
  game.wait(lead);
  game.train('second', weak);
  game.wait(longestWalk);
  assert.ok(
    two.length === 2 || one.length === 2,
    `Two equal soldiers died, so a "soldier died" callback must be called twice. Calls so far: ${two.length}.`,
  );
  assert.ok(one.length === two.length, 'Two callbacks were added for "soldier died". Both must be called.');
  assert.ok(other.length === 0, 'A callback for another event was called when a soldier died.');
  const place = (numbers.distance + lead * weak.speed) / 2;
  assert.ok(
    one.every((told) => Math.abs(told - place) <= SLACK * weak.speed),
    `Both soldiers died about ${round(place)} from the first castle, but the callback was given ${show(one)}.`,
  );
}

steps({
  'Train a soldier': training,
  'Make soldiers walk': marching,
  'Hit the castle': arriving,
  'Make enemies fight': fighting,
  'Pay with coins': paying,
  'End the game': ending,
  'Tell who died': telling,
});
