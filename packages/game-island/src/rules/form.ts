// Whether a value is an action at all, whatever the state of the game.
import type { ActionOf, IslandAction, IslandRefusal } from '../actions.ts';
import { CARDS, RESOURCES } from '../cards.ts';
import { EDGE_COUNT, HEX_COUNT, VERTEX_COUNT } from './tables.ts';

type Fields = Record<string, unknown>;
/** `true` if the value will do, and otherwise `false` or a more exact refusal. */
type Test = (value: unknown) => boolean | IslandRefusal;

/** Far more than any hand holds. */
const MOST_CARDS = 9999;

function isPlain(value: unknown): value is Fields {
  if (typeof value !== 'object' || value === null) return false;
  // An object from another window or a sandbox has its own `Object.prototype`.
  const prototype = Object.getPrototypeOf(value);
  return !prototype || !Object.getPrototypeOf(prototype);
}

const within = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

const place =
  (code: `no-such-${'hex' | 'vertex' | 'edge'}`, max: number): Test =>
  (value) =>
    typeof value === 'number' && (within(value, 1, max) || { code, params: { max } });

const cardsOf =
  (names: readonly string[]): Test =>
  (value) =>
    isPlain(value) &&
    Object.keys(value).every((name) => names.includes(name)) &&
    names.every(
      (name) => value[name] === undefined || (isOwn(value, name) && within(value[name], 0, MOST_CARDS)),
    );

const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);

/** Only such fields reach a replay. */
const isOwn = (fields: Fields, name: string) => Object.prototype.propertyIsEnumerable.call(fields, name);

const vertex = place('no-such-vertex', VERTEX_COUNT);
const seat = optional(Number.isInteger);
const resource: Test = (value) => RESOURCES.some((name) => name === value);
const terms = { give: cardsOf(CARDS), get: cardsOf(CARDS) };

const FORMS: { [Type in IslandAction['type']]: Record<Exclude<keyof ActionOf<Type>, 'type'>, Test> } = {
  roll: {},
  end: {},
  road: { edge: place('no-such-edge', EDGE_COUNT) },
  settlement: { vertex },
  city: { vertex },
  buy: {},
  bankTrade: { give: resource, get: resource },
  discard: { cards: cardsOf(RESOURCES) },
  robber: { hex: place('no-such-hex', HEX_COUNT), victim: seat },
  knight: { victim: seat, resource: optional(resource) },
  roadBuilding: {},
  yearOfPlenty: { cards: cardsOf(RESOURCES) },
  monopoly: { resource },
  offer: { to: seat, ...terms },
  counter: terms,
  accept: { from: seat },
  decline: {},
  cancel: {},
};

const badField = (field: string): IslandRefusal => ({
  code: 'bad-field',
  params: { field: field.slice(0, 40) },
});

function checkFields(action: unknown): IslandRefusal | undefined {
  if (!isPlain(action) || !isOwn(action, 'type')) return { code: 'unknown-action' };
  const { type } = action;
  if (typeof type !== 'string' || !Object.hasOwn(FORMS, type)) return { code: 'unknown-action' };
  const form: Record<string, Test> = FORMS[type as IslandAction['type']];
  // Passing over a misspelt field would, say, send a private offer to everyone.
  for (const field in action) if (field !== 'type' && !Object.hasOwn(form, field)) return badField(field);
  for (const field in form) {
    if (field in action && !isOwn(action, field)) return badField(field);
    const verdict = form[field]?.(action[field]);
    if (verdict !== true) return verdict || badField(field);
  }
}

export function checkForm(action: unknown): IslandRefusal | undefined {
  try {
    return checkFields(action);
  } catch {
    // A getter or a proxy threw.
    return { code: 'unknown-action' };
  }
}
