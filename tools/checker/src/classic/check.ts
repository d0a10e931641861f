import type { Contract } from '@manyhands/core';
import { distance } from 'fastest-levenshtein';
import type { Bundle } from '../bundle/build.ts';
import { Breach, type Finding, finding } from '../finding.ts';
import type { Lab } from '../lab.ts';
import type { Code } from '../messages/en.ts';
import type { Subject } from '../subject.ts';
import { judgeCoins, judgeOvertaking } from './demands.ts';
import { type Names, openEngine } from './engine.ts';
import { judgeExactInstant, learnHabits } from './habits.ts';
import { play, type Shown } from './player.ts';
import { type Rules, rulesOf, type SoldierKind } from './rules.ts';
import type { Opened } from './script.ts';
import { allScripts, isBearable } from './scripts.ts';
import { lengthOf, shrink } from './shrink.ts';
import { eventSlip, teachSlip } from './slips.ts';

type Listener = Pick<Subject, 'readme' | 'problem' | 'note' | 'provide'>;

export interface EngineCheck {
  readonly lab: Lab;
  readonly entry: string;
  /** The budget of each call. */
  readonly steps: number;
  /** The standard one by default. */
  readonly contract?: Contract;
  /** Those of the class's other contracts. The engine must refuse the ones that this contract lacks. */
  readonly otherSoldiers?: readonly SoldierKind[];
  readonly doubledKeys?: Bundle['doubledKeys'];
  /** Stops at the first problem, which may only follow from another and has its calls in full. */
  readonly isQuick?: boolean;
}

const CONTRACT = ['get_status', 'teach', 'add_event'] as const;
const SLIPS = [
  ['teach', teachSlip],
  ['add_event', eventSlip],
] as const;
/** What one soldier on each side is enough to show. */
const DUELS: Code[] = ['never-meet', 'equals-pass', 'equals-survive', 'winner-dies', 'power-lost'];
const FIGHTS: Code[] = [...DUELS, 'fight-skipped', 'wrong-soldier-gone'];
const ARRIVALS: Code[] = ['never-arrive', 'arrival-skipped', 'stays-after-arrival', 'wrong-damage'];
const ENDING: Code[] = ['teach-after-end', 'not-frozen', 'health-negative'];
const MARCH: Code[] = [...FIGHTS, ...ARRIVALS, ...ENDING, 'gone-early'];

/** A mistake also shows as these others, which go away when it is fixed. */
const CAUSES: Partial<Record<Code, Code[]>> = {
  'coins-unchecked': ['coins-not-spent'],
  'order-refused': ['exact-coins-refused'],
  'never-move': [...MARCH, 'wrong-distance'],
  'wrong-distance': MARCH,
  'distance-origin': [...MARCH, 'wrong-distance', 'never-move'],
  'soldier-order': ['wrong-distance', 'wrong-power', 'wrong-soldier-gone', 'never-move'],
  'soldier-not-listed': ['gone-early', 'soldier-unordered'],
  'never-meet': [...FIGHTS, 'gone-early'],
  'winner-dies': [...FIGHTS, 'gone-early'],
  'equals-survive': ['equals-pass', 'fight-skipped', 'wrong-soldier-gone', 'gone-early'],
  'equals-pass': ['fight-skipped', 'wrong-soldier-gone', 'gone-early'],
  'fight-skipped': ['wrong-soldier-gone'],
  'wrong-soldier-gone': ['gone-early'],
  'never-arrive': [...ARRIVALS, ...ENDING],
  'stays-after-arrival': [...ARRIVALS, 'not-frozen', 'order-refused'],
  'wrong-damage': ['teach-after-end', 'not-frozen'],
  'event-too-soon': ['event-on-arrival', 'event-count', 'event-argument', 'event-place', 'event-id-ignored'],
  'event-on-arrival': ['event-count'],
  'event-count': ['event-place', 'event-place-mirrored'],
  'event-place-mirrored': ['event-place'],
  'event-silent': ['event-count'],
};

/** Two soldiers are enough to show these effects. One that shows only in a crowd comes from its cause here. */
const CAUSES_IN_CROWDS: Partial<Record<Code, Code[]>> = {
  'wrong-soldier-gone': DUELS,
  'power-lost': DUELS,
  'wrong-damage': ['stays-after-arrival'],
};

export function nearestName(wanted: string, names: readonly string[]): string | undefined {
  const plain = (name: string) => name.toLowerCase().replaceAll('_', '');
  const far = (name: string) =>
    plain(name).includes(plain(wanted)) ? 2 : distance(plain(name), plain(wanted));
  return names.filter((name) => far(name) <= 2).sort((a, b) => far(a) - far(b))[0];
}

function findNames({ functions, misplaced }: Opened, subject: Listener, { require }: Rules): Names {
  const all = [...new Set([...CONTRACT, ...require])];
  const others = functions.filter((name) => !all.includes(name));
  const names: Names = Object.create(null);
  for (const wanted of all) names[wanted] = functions.includes(wanted) ? wanted : nearestName(wanted, others);
  if (!names.get_status && !names.teach) {
    throw new Breach(misplaced ? finding('engine-not-default', { name: misplaced }) : finding('no-game'));
  }
  for (const wanted of all) {
    const found = names[wanted];
    if (found && found !== wanted) subject.problem(finding('misspelt-function', { found, wanted }));
    else if (!found && require.includes(wanted)) subject.problem(finding('required-function', { wanted }));
    else if (!found && wanted !== 'add_event') subject.problem(finding('missing-function', { wanted }));
    else if (!found) subject.note(finding('no-events'));
  }
  const extras = others.filter((name) => !Object.values(names).includes(name));
  const undocumented = extras.filter((name) => !subject.readme.includes(name));
  if (extras.length > 0) subject.note(finding('extra-functions', { names: extras.join(', ') }));
  if (undocumented.length > 0)
    subject.note(finding('extras-undocumented', { names: undocumented.join(', ') }));
  return names;
}

/** Checks an engine of the class contract against the rules of the duel. */
export async function checkEngine(
  listener: Listener,
  { lab, entry, steps, contract, otherSoldiers = [], doubledKeys = [], isQuick }: EngineCheck,
): Promise<void> {
  const rules = rulesOf(contract);
  const subject = { ...listener, problem: (found: Finding) => listener.problem(withNumbers(found, rules)) };
  const engine = await openEngine(lab, entry, steps, rules, (opened) => findNames(opened, subject, rules));
  subject.provide({ role: 'engine', entry, export: '*', game: 'duel' });

  for (const [name, findSlip] of SLIPS) {
    const slip = await findSlip(engine);
    if (!slip) continue;
    subject.problem(slip);
    // The scripts go on without that function, since each call to it would fail for the same reason.
    engine.names[name] = undefined;
  }

  const habits = await learnHabits(engine, subject.readme);
  const shortest = new Map<Code, Shown>();
  const scripts = allScripts(rules, subject.readme, otherSoldiers);
  if (!scripts.every(isBearable)) subject.note(finding('partly-checked'));
  for (const script of scripts.filter(isBearable)) {
    for (const shown of await play(engine, habits, script)) {
      if (isQuick && shown.finding.code !== 'unknown-event-throws') return subject.problem(shown.finding);
      const known = shortest.get(shown.finding.code);
      if (!known || lengthOf(shown.script) < lengthOf(known.script)) shortest.set(shown.finding.code, shown);
    }
    // Each run into a limit takes long, and most scripts would run into the same one.
    if (shortest.has('endless-loop') || shortest.has('out-of-memory')) break;
  }
  const exact = shortest.has('exact-coins-refused')
    ? undefined
    : await judgeExactInstant(engine, habits.stepMs);
  if (exact) shortest.set(exact.code, { finding: exact, script: [] });
  const isSound = [...shortest.keys()].every((code) => code === 'unknown-event-throws');
  const demanded = [
    isSound && (await judgeOvertaking(engine, habits.stepMs)),
    isSound && engine.names.get_coins === 'get_coins' && (await judgeCoins(engine)),
  ];
  for (const found of demanded) if (found) subject.problem(found);

  for (const [cause, effects] of Object.entries(CAUSES_IN_CROWDS) as [Code, Code[]][]) {
    const ordersFor = (code: Code) =>
      shortest.get(code)?.script.filter((step) => step.do === 'teach').length ?? 0;
    if (shortest.has(cause))
      for (const effect of effects) if (effect !== cause && ordersFor(effect) > 2) shortest.delete(effect);
  }
  for (const [cause, effects] of Object.entries(CAUSES) as [Code, Code[]][]) {
    if (shortest.has(cause)) for (const effect of effects) if (effect !== cause) shortest.delete(effect);
  }
  for (const [code, first] of shortest) {
    const best = await shrink(first, async (script) =>
      (await play(engine, habits, script)).find((shown) => shown.finding.code === code),
    );
    subject[code === 'unknown-event-throws' ? 'note' : 'problem'](withDoubledKey(best.finding, doubledKeys));
  }
}

/** The advice for these mistakes quotes a number that the teacher may have changed. */
const QUOTED: Partial<Record<Code, 'health' | 'distance' | 'income'>> = {
  'start-health': 'health',
  'order-refused': 'income',
  'coins-unchecked': 'income',
  'never-meet': 'distance',
  'gone-early': 'distance',
  'never-arrive': 'distance',
  'event-place-mirrored': 'distance',
};

function withNumbers(found: Finding, rules: Rules): Finding {
  const name = QUOTED[found.code];
  return name ? { ...found, params: { ...found.params, [name]: rules[name] } } : found;
}

/** Only the source can show why a key is missing. */
function withDoubledKey(found: Finding, doubledKeys: Bundle['doubledKeys']): Finding {
  const { key: twice, ...place } = doubledKeys.find(({ key }) => / castle /.test(key)) ?? {};
  if (found.code !== 'status-key-missing' || !twice) return found;
  return { ...found, ...place, code: 'status-key-twice', params: { ...found.params, twice: `"${twice}"` } };
}
