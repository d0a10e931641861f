import { type Layout, YIELDS } from './board.ts';
import { DEVELOPMENT_CARDS, RESOURCES } from './cards.ts';
import { EDGES, HEXES } from './geometry.ts';
import { type IslandOptions, RULE_SETS, type Rules } from './options.ts';

type Test = (value: unknown, name: string) => void;

const show = (value: unknown) => JSON.stringify(value)?.slice(0, 60) ?? 'missing';

function fail(name: string, wanted: string, value: unknown): never {
  throw new RangeError(`Island's ${name} must be ${wanted}, but it is ${show(value)}.`);
}

const oneOf =
  (...choices: unknown[]): Test =>
  (value, name) => {
    if (!choices.includes(value)) fail(name, choices.map(show).join(' or '), value);
  };

const between =
  (least: number, most: number): Test =>
  (value, name) => {
    const fits = typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
    if (!fits) fail(name, `a whole number from ${least} to ${most}`, value);
  };

/** An object with any of these fields and no others, so that a misspelt one is not passed over. */
const someOf =
  (tests: Record<string, Test>): Test =>
  (value, name) => {
    if (typeof value !== 'object' || !value || Array.isArray(value)) fail(name, 'an object', value);
    for (const [key, field] of Object.entries(value)) {
      if (!Object.hasOwn(tests, key)) {
        throw new RangeError(`Island has no ${name}.${key}. Use one of: ${Object.keys(tests).join(', ')}.`);
      }
      if (field !== undefined) tests[key]?.(field, `${name}.${key}`);
    }
  };

const yesOrNo = oneOf(true, false);
const token = oneOf(2, 3, 4, 5, 6, 8, 9, 10, 11, 12);
const coastalEdge = oneOf(...EDGES.filter((edge) => edge.hexes.length === 1).map(({ id }) => id));

function testHexes(hexes: unknown, name: string) {
  if (!Array.isArray(hexes) || hexes.length !== HEXES.length) fail(name, 'a list of 19 hexes', hexes);
  for (const [index, hex] of hexes.entries()) {
    oneOf(...Object.keys(YIELDS))(hex?.terrain, `${name}[${index}].terrain`);
    (hex.terrain === 'desert' ? oneOf(null) : token)(hex.number ?? null, `${name}[${index}].number`);
  }
  oneOf(1)(hexes.filter((hex) => hex.terrain === 'desert').length, `number of deserts in ${name}`);
}

function testPorts(ports: unknown, name: string) {
  if (!Array.isArray(ports)) fail(name, 'a list', ports);
  for (const [index, port] of ports.entries()) {
    coastalEdge(port?.edge, `${name}[${index}].edge`);
    oneOf('any', ...RESOURCES)(port.kind, `${name}[${index}].kind`);
    if (ports.findIndex(({ edge }) => edge === port.edge) < index) {
      fail(`${name}[${index}].edge`, 'an edge with no other port', port.edge);
    }
  }
}

function testBoard(board: unknown, name: string) {
  if (board === 'random' || board === 'beginner') return;
  if (!(board as Layout | null)?.hexes) fail(name, '"random", "beginner" or { hexes, ports }', board);
  someOf({ hexes: testHexes, ports: testPorts })(board, name);
}

const TESTS: Record<Exclude<keyof IslandOptions, 'first'>, Test> = {
  rules: oneOf(...Object.keys(RULE_SETS)),
  board: testBoard,
  desert: oneOf('centre', 'anywhere'),
  sixesAndEightsApart: yesOrNo,
  secondRound: oneOf('road-first', 'settlement-first'),
  startingCards: oneOf('both', 'second'),
  hands: oneOf('open', 'hidden'),
  bank: oneOf('unlimited', 'limited'),
  robber: yesOrNo,
  ports: yesOrNo,
  longestRoad: yesOrNo,
  deck: someOf(Object.fromEntries(DEVELOPMENT_CARDS.map((card) => [card, between(0, 99)]))),
  knight: oneOf('demand', 'robber'),
  army: oneOf('held', 'played'),
  cardsPerTurn: oneOf('any', 'one'),
  cardBeforeRoll: oneOf('ends-turn', 'goes-on'),
  yearOfPlenty: oneOf('spend', 'keep'),
  tradeDevelopment: yesOrNo,
  end: oneOf('turn-end', 'at-once'),
  pointsToWin: between(3, 99),
  offersPerTurn: between(0, 99),
};

/** By the number of players. */
const testOptions = [0, 1, 2, 3, 4].map((players) =>
  someOf({ ...TESTS, first: oneOf('random', ...Array(players).keys()) }),
);

const withoutBlanks = (fields: object = {}) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** Every state's rules are made here, so that V8 gives them all one hidden type. A spread would not. */
export function copyRules(rules: Rules): Rules {
  return Object.assign({}, rules, { deck: Object.assign({}, rules.deck) });
}

const USUAL = { house: copyRules(RULE_SETS.house), standard: copyRules(RULE_SETS.standard) };

function amended(usual: Rules, { deck, ...changes }: IslandOptions): Rules {
  const rules = { ...usual, ...withoutBlanks(changes), deck: { ...usual.deck, ...withoutBlanks(deck) } };
  return copyRules(rules.robber ? rules : { ...rules, knight: 'demand' });
}

/** Fills in the defaults, or throws a `RangeError` that names the option at fault. */
export function readOptions(options: IslandOptions, players: number) {
  testOptions[players]?.(options, 'options');
  const { rules: ruleSet = 'house', board = 'random', first = 'random', ...changes } = options;
  const rules = Object.keys(changes).length ? amended(USUAL[ruleSet], changes) : USUAL[ruleSet];
  return { ruleSet, rules, board, first };
}
