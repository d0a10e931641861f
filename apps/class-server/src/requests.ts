// Students ask for an extra function or topic, and the teacher answers in rulings.yaml.
import { join } from 'node:path';
import { extrasOf } from '@manyhands/checker';
import type { Contract } from '@manyhands/core';
import { type Answer, answersOf, asTopic, type ClassSetup, type Student } from '@manyhands/course/folder';
import { moveSync } from '@manyhands/files';
import type { Wording } from '@manyhands/languages';
import { isKit, scopeOf } from '@manyhands/package-format';
import { Refusal } from './errors.ts';
import type { Check } from './jobs/check.ts';
import { phrase } from './phrase.ts';
import type { Release } from './shelf/release.ts';
import type { Shelf } from './shelf/shelf.ts';
import { Damaged, dataFolder, readRecord, writeRecord } from './storage.ts';

export interface Request {
  what: Answer['what'];
  name: string;
  team: string;
  time: number;
  /** The one that has the function or the topic, if publishing it was the asking. */
  package?: string;
  why?: string;
}

export const LONGEST_WHY = 300;
const MOST_WAITING = 10;
const NAMES = { function: /^[A-Za-z_$][\w$]{0,59}$/, topic: /^[\p{L}\p{N}][\p{L}\p{M}\p{N}\u200c-]{0,39}$/u };

const fileIn = (folder: string) => join(folder, 'server', 'requests.json');

export const readRequests = (folder: string): Request[] =>
  readRecord<{ requests: Request[] }>(fileIn(folder), ({ requests }) => Array.isArray(requests))?.requests ??
  [];

/** The last one written holds. One who asked before publishing is answered by what is said of any of their packages. */
export function answerTo(setup: ClassSetup, request: Request): Answer | undefined {
  const scopes = setup.students
    .filter(({ team }) => team === request.team)
    .flatMap(({ id, team }) => [id, team]);
  const isAbout = (name: string) =>
    request.package ? name === request.package : scopes.includes(scopeOf(name));
  return answersOf(setup).findLast(
    ({ what, name, package: about }) =>
      what === request.what && name === request.name && (!about || isAbout(about)),
  );
}

/** Whether the course has come to include it, with no ruling. */
export const isGranted = (
  { course }: ClassSetup,
  required: readonly string[],
  { what, name }: Request,
): boolean =>
  (what === 'topic' ? course.topics : [...required, 'get_status', 'teach', 'add_event']).includes(name);

/** The line of rulings.yaml that approves it. */
export const approvalOf = ({ what, name, package: about }: Request): string =>
  `- { approve: ${what}, name: "${name}", ${about && what === 'function' ? `package: "${about}", ` : ''}reason: "…" }`;

interface Surroundings {
  folder: string;
  log(news: Wording): void;
  shelf: Shelf;
  background: { checkOf(release: Release): Check | null | undefined };
  setup(): ClassSetup & { teams: Map<string, string> };
  contracts(): Contract[];
}

export function keepRequests(room: Surroundings) {
  const { folder, shelf, background } = room;
  let requests: Request[] = [];
  function reload(): void {
    try {
      requests = readRequests(folder);
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
      room.log(error.wording);
      moveSync(fileIn(folder), `${fileIn(folder)}.damaged`);
    }
  }
  reload();
  const isWaiting = (request: Request) =>
    !answerTo(room.setup(), request) &&
    !isGranted(room.setup(), room.contracts().at(-1)?.require ?? [], request);
  const isFull = (team: string) =>
    requests.filter((one) => one.team === team && isWaiting(one)).length >= MOST_WAITING;
  const isNew = ({ what, name, team }: Request) =>
    !requests.some((one) => one.what === what && one.name === name && one.team === team);

  function add(request: Request) {
    dataFolder(folder);
    writeRecord(fileIn(folder), { requests: [...requests, request] });
    requests = [...requests, request];
    const { what, name, team, why } = request;
    room.log([
      phrase(`log.asked.${what}`, { team, name }),
      why ? ` “${why}” ` : ' ',
      phrase('log.to-approve', { line: approvalOf(request) }),
    ]);
  }

  return {
    reload,
    all: () => requests,
    of: (team: string) => requests.filter((one) => one.team === team),
    isWaiting,
    /** Asking twice changes nothing. */
    ask({ team }: Student, fields: Record<string, string | undefined>): void {
      const what = fields.what === 'topic' ? 'topic' : 'function';
      const typed = fields.name?.trim() ?? '';
      const name = what === 'topic' ? asTopic(typed) : typed.replace(/\s*\(.*\)$/, '');
      const why = fields.why?.replace(/\s+/g, ' ').trim() ?? '';
      if (!NAMES[what].test(name)) throw new Refusal('bad-request', phrase(`ask.bad-${what}`));
      if (why.length > LONGEST_WHY)
        throw new Refusal('bad-request', phrase('ask.too-long', { most: LONGEST_WHY }));
      const request = { what, name, team, why, time: Date.now() } as const;
      if (!isNew(request)) return;
      if (isFull(team)) throw new Refusal('too-many-tries', phrase('ask.too-many', { most: MOST_WAITING }));
      add(request);
    },
    /** Publishing an engine with an extra function, or a tutorial on another topic, asks for it. */
    notice(): void {
      for (const release of shelf.names().flatMap((name) => (!isKit(name) && shelf.latest(name)) || [])) {
        const team = room.setup().teams.get(scopeOf(release.name));
        const checked = background.checkOf(release);
        const wanted = [
          ...(checked ? extrasOf(checked) : []).map((name) => ({ what: 'function', name }) as const),
          ...(release.kind === 'tutorial' && release.topic
            ? [{ what: 'topic', name: asTopic(release.topic) } as const]
            : []),
        ];
        for (const one of team ? wanted : []) {
          const request = { ...one, team: team as string, package: release.name, time: Date.now() };
          if (NAMES[one.what].test(one.name) && isNew(request) && isWaiting(request) && !isFull(request.team))
            add(request);
        }
      }
    },
  };
}
