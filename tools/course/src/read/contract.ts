import type { Contract } from '@manyhands/core';
import { phrase } from '../phrase.ts';
import { parseSettings, type Setting } from './settings.ts';
import { asId, asKey, tidy } from './typed.ts';

/** A `contract` block as it stands in `announcements.md`. */
export interface Block {
  text: string;
  /** Of its opening fence. */
  line: number;
}

// The limits of the duel itself.
const LEAST = 0.001;
const MOST = { speed: 1000, other: 1_000_000 };
const MOST_SOLDIERS = 50;
const MOST_FUNCTIONS = 50;
const AMOUNTS = ['health', 'distance', 'income'] as const;

function amount(setting: Setting, name: string, most = MOST.other): number {
  const value = setting.number(-Infinity);
  if (value >= LEAST && value <= most) return value;
  return setting.fail(phrase('contract.range', { name, least: `${LEAST}`, most: `${most}` }));
}

function readSoldiers(setting: Setting) {
  const entries = setting.entries() ?? [];
  if (entries.length < 1 || entries.length > MOST_SOLDIERS)
    setting.fail(phrase('contract.soldiers', { most: MOST_SOLDIERS }));
  const soldiers = new Map<string, object>();
  for (const [key, kind] of entries) {
    const id = /^\p{Nd}+$/u.test(key.text()) ? asId(key.text()) : key.text();
    if (!/^[\p{L}\p{N}][\p{L}\p{N} _-]{0,29}$/u.test(id)) key.fail(phrase('contract.soldier-id', { id }));
    if (soldiers.has(id)) key.fail(phrase('yaml.twice', { key: id }));
    const { cost, power, speed } = kind.fields('cost', 'power', 'speed');
    if (!cost || !power) return key.fail(phrase('contract.soldier', { id }));
    soldiers.set(id, {
      cost: amount(cost, 'cost'),
      power: amount(power, 'power'),
      ...(speed && { speed: amount(speed, 'speed', MOST.speed) }),
    });
  }
  return Object.fromEntries(soldiers);
}

function readDuel(setting: Setting): object {
  const castles = setting.entries()?.find(([key]) => /^(castles|players)$/.test(asKey(key.text())));
  castles?.[0].fail(phrase('contract.castles'));
  const given = setting.fields(...AMOUNTS, 'soldiers');
  return {
    ...Object.fromEntries(
      AMOUNTS.flatMap((name) => (given[name] ? [[name, amount(given[name], name)]] : [])),
    ),
    ...(given.soldiers && { soldiers: readSoldiers(given.soldiers) }),
  };
}

/** `get_coins(team)` names the function `get_coins`. */
export function functionName(typed: string, setting: Setting): string {
  const name = typed.replace(/\(.*\)$/, '').trim();
  return /^[A-Za-z_$][\w$]{0,59}$/.test(name) ? name : setting.fail(phrase('contract.function', { name }));
}

const KNOWN = ['get_coins', 'get_status', 'add_event', 'teach'];
const loosely = (name: string) => name.toLowerCase().replace(/_|s$/g, '');

function readRequired(setting: Setting): string[] {
  const names = setting.list().flatMap((entry) =>
    entry
      .text()
      .split(/[,،](?![^(]*\))/)
      .map((typed) => functionName(typed.trim(), entry)),
  );
  for (const name of names) {
    const known = KNOWN.find((one) => one !== name && loosely(one) === loosely(name));
    if (known) setting.fail(phrase('contract.near-name', { name, known }));
  }
  if (names.length > MOST_FUNCTIONS) setting.fail(phrase('contract.too-many', { most: MOST_FUNCTIONS }));
  return names.filter((name) => name !== 'get_status' && name !== 'teach');
}

/** What one block sets. */
export function readChange({ text, line }: Block, file: string): Contract {
  const top = parseSettings(text, file, line);
  const [[key, inner] = [], another] = top.entries() ?? [];
  const block = key && inner && !another && asKey(key.text()) === 'contract' ? inner : top;
  const loose = block.entries()?.find(([one]) => [...AMOUNTS, 'soldiers'].includes(asKey(one.text())));
  loose?.[0].fail(phrase('contract.loose', { name: loose[0].text() }));
  const { duel, require } = block.fields('duel', 'require');
  if (!duel && !require) block.fail(phrase('contract.empty'));
  return { options: duel ? { duel: readDuel(duel) } : {}, require: require ? readRequired(require) : [] };
}

/** An option replaces its earlier value, and required functions add up. */
export function amend(contract: Contract, change: Contract): Contract {
  const options = { ...contract.options };
  for (const [game, set] of Object.entries(change.options)) options[game] = { ...options[game], ...set };
  return { options, require: [...new Set([...contract.require, ...change.require])] };
}

/** A block as a form has it. What is empty or left out stays as it was. */
export interface ContractFields extends Partial<Record<(typeof AMOUNTS)[number] | 'require', string>> {
  soldiers?: Record<'id' | 'cost' | 'power' | 'speed', string>[];
}

export function fieldsOfChange({ options, require }: Contract): ContractFields {
  const { soldiers = {}, ...amounts } = (options.duel ?? {}) as {
    soldiers?: Record<string, { cost: number; power: number; speed?: number }>;
  };
  return {
    ...Object.fromEntries(Object.entries(amounts).map(([name, value]) => [name, `${value}`])),
    require: require.join(', '),
    soldiers: Object.entries(soldiers).map(([id, { cost, power, speed = '' }]) => ({
      id,
      cost: `${cost}`,
      power: `${power}`,
      speed: `${speed}`,
    })),
  };
}

/** The lines inside a block, or none if it would change nothing. */
export function writeChange({ soldiers = [], require = '', ...amounts }: ContractFields): string[] {
  const plain = (text: string) => (/^\w[\w.]*$/.test(text) ? text : JSON.stringify(text));
  const pairs = (values: Record<string, string | undefined>) =>
    Object.entries(values).flatMap(([key, value = '']) =>
      tidy(value) ? `${key}: ${plain(tidy(value))}` : [],
    );
  const kinds = soldiers
    .filter((soldier) => Object.values(soldier).some(tidy))
    .map(({ id, ...numbers }) => `    ${JSON.stringify(tidy(id))}: { ${pairs(numbers).join(', ')} }`);
  const options = [
    ...pairs(Object.fromEntries(AMOUNTS.map((name) => [name, amounts[name]]))).map((pair) => `  ${pair}`),
    ...(kinds.length > 0 ? ['  soldiers:', ...kinds] : []),
  ];
  const names = require
    .split(/[,،](?![^(]*\))/)
    .map(tidy)
    .filter(Boolean);
  return [
    ...(options.length > 0 ? ['duel:', ...options] : []),
    ...(names.length > 0 ? [`require: [${names.map(plain).join(', ')}]`] : []),
  ];
}
