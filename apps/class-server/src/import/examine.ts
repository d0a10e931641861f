// What each file is and whose it is, before anything is stored.
import { hash } from 'node:crypto';
import type { ClassSetup, Level, Participant, Student } from '@manyhands/course/folder';
import { InputError, type Wording } from '@manyhands/languages';
import { scopeOf } from '@manyhands/package-format';
import { Refusal } from '../errors.ts';
import { phrase } from '../phrase.ts';
import { type Facts, readFacts } from '../shelf/release.ts';
import { levelOf } from '../shelf/rules.ts';
import { unpack } from '../shelf/tarball.ts';
import type { Found } from './gather.ts';
import { whoIs } from './senders.ts';
import { type Timed, timeOf } from './times.ts';

export interface HandIn extends Timed {
  found: Found;
  facts: Facts;
  /** A member of the team whose package it is. */
  owner: Student;
  level: Level;
  /** Whether the site's name for the sender fits students of several teams. */
  isUnsure: boolean;
  /** The time that it has if its download is not the course site's. */
  otherwise: Timed;
  /** Its download would have given it another time, and was not believed. */
  isDoubted?: boolean;
  /** The download whose word for its time is taken on trust, as a ruling names it. */
  zip?: string;
}

/** `code` is that of a refusal. With none, the file is no hand-in at all. */
export interface Left {
  found: Found;
  facts?: Facts;
  code?: string;
  why: Wording;
}

export interface Evidence {
  setup: ClassSetup;
  participants: Map<string, Participant>;
  now: number;
  given?: number;
  anySender?: boolean;
}

/** Of the files inside, since two computers may compress the same files differently. */
export async function contentsOf(tarball: Buffer): Promise<string> {
  const files = [...(await unpack(tarball))].map(([path, bytes]) => `${path}\0${hash('sha256', bytes)}`);
  return hash('sha256', files.sort().join('\0'));
}

export function asLeft(found: Found, facts: Facts | undefined, error: unknown): Left {
  if (!(error instanceof Refusal || error instanceof InputError)) throw error;
  return { found, facts, code: error instanceof Refusal ? error.code : 'bad-request', why: error.wording };
}

function whoseIs(found: Found, facts: Facts, { setup, participants, ...known }: Evidence): HandIn {
  const { name } = facts;
  const { sender } = found;
  const scope = scopeOf(name);
  const owner = setup.students.find(({ id, team }) => id === scope || team === scope);
  if (!owner) throw new Refusal('not-your-scope', phrase('import.no-team', { name, scope }));
  const participant = sender?.site === 'Moodle' ? participants.get(sender.number) : undefined;
  const teams = new Set(
    sender && whoIs(sender, participant?.email ?? '', setup.students).map(({ team }) => team),
  );
  if (sender && teams.size === 0 && !known.anySender)
    throw new Refusal('ask-teacher', phrase('import.unknown-sender', { sender: sender.name, name }));
  if (sender && teams.size > 0 && !teams.has(owner.team))
    throw new Refusal(
      'not-your-scope',
      phrase('import.other-team', { sender: sender.name, name, team: owner.team }),
    );
  const level = levelOf(setup.course, facts);
  const { closes } = setup.windowOf(level, owner.team);
  const timed = timeOf(found, { ...known, setup, participant, closes });
  const otherwise = timeOf({ ...found, stamp: undefined }, { ...known, setup, closes });
  return { found, facts, owner, level, isUnsure: teams.size > 1, otherwise, ...timed };
}

async function examineOne(found: Found, evidence: Evidence): Promise<HandIn | Left> {
  let facts: Facts | undefined;
  try {
    const tarball = found.read();
    if (!tarball) return { found, why: phrase('import.passed-over') };
    facts = await readFacts(tarball);
    return whoseIs(found, facts, evidence);
  } catch (error) {
    return asLeft(found, facts, error);
  }
}

/** Of two students with one name, only one can be in a given team, and each is in only one. */
function isContested(one: HandIn, all: HandIn[]): boolean {
  return (
    one.isUnsure &&
    all.some(({ found: { sender }, owner, isUnsure }) => {
      if (!isUnsure || sender?.name !== one.found.sender?.name) return false;
      return (sender?.number === one.found.sender?.number) !== (owner.team === one.owner.team);
    })
  );
}

export const isHandIn = (one: HandIn | Left): one is HandIn => 'owner' in one;

export async function examine(all: Found[], evidence: Evidence): Promise<(HandIn | Left)[]> {
  const examined: (HandIn | Left)[] = [];
  for (const found of all) examined.push(await examineOne(found, evidence));
  const handIns = examined.filter(isHandIn);
  return examined.map((one) => {
    if (!isHandIn(one) || !isContested(one, handIns)) return one;
    const why = phrase('import.one-name', { sender: one.found.sender?.name ?? '', name: one.facts.name });
    return { found: one.found, facts: one.facts, code: 'ask-teacher', why };
  });
}
