import { type Finding, finding, shorten } from '../finding.ts';
import { type Answer, TEAMS, type Team } from './script.ts';

export interface Side {
  /** Each is absent if the status does not give it in a way that can be believed. */
  health?: number;
  soldiers?: { power: number; distance: number }[];
}

export interface Status extends Record<Team, Side> {
  /** Documented castles beyond the two, with which one fall does not end the game. */
  hasMoreSides: boolean;
}

const FIELDS = ['health', 'soldiers'] as const;
const KEYS = TEAMS.flatMap((team) => FIELDS.map((field) => `${team} castle ${field}`));

const show = (value: unknown) => shorten(JSON.stringify(value) ?? 'undefined', 60);
const isNumeral = (value: unknown) =>
  typeof value === 'string' && value.trim() !== '' && !Number.isNaN(+value);

/** A status leaves the sandbox as JSON, which has `null` for `NaN` and `undefined`. */
function asWritten(soldier: unknown, { shown }: Answer): string {
  const lost = shown.includes('NaN') ? 'NaN' : /\[undefined,|, undefined]/.test(shown) ? 'undefined' : 'null';
  return show(soldier).replaceAll('null', lost);
}

/** Reads as much as it can past each fault of form, so that one mistake does not hide the next. */
export function readStatus(given: Answer, readme: string, tell: (finding: Finding) => void): Status {
  const status: Status = { first: {}, second: {}, hasMoreSides: false };
  if (given.type === 'undefined') tell(finding(given.printed ? 'status-printed' : 'status-nothing'));
  else if (given.type === 'promise') tell(finding('async-function', { name: 'get_status' }));
  else if (given.type !== 'object' || !given.data)
    tell(finding('status-not-object', { got: shorten(given.shown, 60) }));
  const answer = given.printed ?? given;
  if (answer.type !== 'object' || !answer.data) return status;
  const data = answer.data as Record<string, unknown>;

  const extra = Object.keys(data).filter((key) => {
    const side = /^(\w+) castle (health|soldiers)$/.exec(key)?.[1];
    const isDocumented =
      !!side && !KEYS.includes(key) && readme.includes(side) && KEYS.every((one) => one in data);
    status.hasMoreSides ||= isDocumented;
    return !KEYS.includes(key) && !isDocumented;
  });
  const missing = KEYS.filter((key) => !(key in data));
  // JSON drops a key whose value is `undefined`.
  const unset = missing.filter((key) => answer.shown.includes(`"${key}": undefined`));
  const absent = missing.filter((key) => !unset.includes(key));
  for (const key of unset) tell(finding('status-value', { key, got: 'undefined' }));
  if (absent.length > 0 && extra.length > 0)
    tell(finding('status-key-misspelt', { key: quoted(absent), found: quoted(extra) }));
  else if (absent.length > 0) tell(finding('status-key-missing', { key: quoted(absent) }));
  else if (extra.length > 0) tell(finding('status-key-extra', { key: quoted(extra) }));

  function numberOf(
    value: unknown,
    code: 'power-string' | 'number-string',
    what: string,
  ): number | undefined {
    if (isNumeral(value)) tell(finding(code, { what, got: show(value), want: `${Number(value)}` }));
    return typeof value === 'number' || isNumeral(value) ? Number(value) : undefined;
  }

  for (const team of TEAMS) {
    const [health, soldiers] = FIELDS.map((field) => `${team} castle ${field}`) as [string, string];
    if (health in data) {
      status[team].health = numberOf(data[health], 'number-string', `"${health}"`);
      const got = data[health] === null && answer.shown.includes('NaN') ? 'NaN' : show(data[health]);
      if (status[team].health === undefined) tell(finding('status-value', { key: health, got }));
    }
    const list = data[soldiers];
    if (!Array.isArray(list)) {
      if (soldiers in data) tell(finding('status-value', { key: soldiers, got: show(list) }));
      continue;
    }
    const read = list.map((pair) => {
      const [power, distance] = Array.isArray(pair) && pair.length === 2 ? pair : [];
      const soldier = {
        power: numberOf(power, 'power-string', 'power'),
        distance: numberOf(distance, 'number-string', 'distance'),
      };
      if (soldier.power !== undefined && soldier.distance !== undefined) return soldier;
      tell(finding('soldier-shape', { got: asWritten(pair, answer) }));
      return undefined;
    });
    if (!read.includes(undefined)) status[team].soldiers = read as Side['soldiers'];
  }

  // A key written twice holds the value that was meant for the missing one.
  if (absent.length > 0 && extra.length === 0) {
    for (const key of absent) {
      const [team, , field] = key.split(' ') as [Team, string, keyof Side];
      for (const side of TEAMS) delete status[side][field];
      const twin = field === 'health' ? 'soldiers' : 'health';
      if (Array.isArray(data[`${team} castle ${twin}`]) !== (twin === 'soldiers')) delete status[team][twin];
    }
  }
  return status;
}

const quoted = (keys: string[]) => shorten(keys.map((key) => JSON.stringify(key)).join(', '));
