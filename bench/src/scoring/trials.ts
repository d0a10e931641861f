// The two questions of the accuracy benchmark, both put to `scoreClass`: is a copy found, and is honest work left alone?
import { rmSync } from 'node:fs';
import { type ScoreOptions, scoreClass } from '@manyhands/course';
import { type Files, submission, writeClass } from '../../../tools/course/test/support/class-folder.ts';
import { type Random, seeded } from '../../../tools/course/test/support/disguises.ts';

export interface Work {
  name: string;
  files: Files;
}

/** Each row starts anew, so that it gives the same figures when it is run alone. */
export const freshRandom = (): Random => seeded(Math.imul(Number(process.env.SEED ?? 1), 0x9e3779b1));
export const isAsked = (label: string): boolean => new RegExp(process.env.ROWS ?? '', 'i').test(label);

export async function score(members: string[], parts: Files[], options?: ScoreOptions) {
  const folder = writeClass(members, ...parts);
  return scoreClass(folder, options).finally(() => rmSync(folder, { recursive: true }));
}

export function printRow(label: string, right: number, all: number): void {
  const share = ((100 * right) / all).toFixed(1);
  console.log(`${label.padEnd(52)}${`${right} of ${all}`.padStart(12)}${share.padStart(7)}%`);
}

/** The work that a package such as `@a12/work` was made of. */
const nameIn = (works: Work[], name = '') => works[Number.parseInt(name.slice(2), 10)]?.name;

/** A copy, and the place of its original among the works. */
export interface Copy extends Work {
  of: number;
}

/** All originals and all copies are in one class, so a copy must also be credited to the right author and no other. With the state `possible`, a finding is enough. */
export async function plant(
  label: string,
  kind: string,
  originals: Work[],
  copies: Copy[],
  state = 'edited',
) {
  const { uses, findings } = await score(
    [...originals.map((_, index) => `a${index}`), ...copies.map((_, index) => `c${index}`)],
    [
      ...originals.map(({ files }, index) => submission(`@a${index}/work`, kind, files)),
      ...copies.map(({ files }, index) => submission(`@c${index}/app`, 'app', files)),
    ],
  );
  const nameOf = (other = '') => nameIn(other.startsWith('@a') ? originals : copies, other);
  const missed = copies.flatMap(({ name, of }, index) => {
    const user = `@c${index}/app`;
    const found = uses.filter((use) => use.user === user);
    if (found.length === 1 && found[0]?.used === `@a${of}/work` && found[0].state === state) return [];
    const isDoubt = ({ rule, package: name, of: other }: (typeof findings)[number]) =>
      rule === 'possible-copy' && name === user && other === `@a${of}/work`;
    if (state === 'possible' && (findings.some(isDoubt) || found.some(({ used }) => used === `@a${of}/work`)))
      return [];
    const said = [
      ...found.map((use) => `${use.state} ${nameOf(use.used)}`),
      ...findings
        .filter((finding) => finding.package === user && finding.of)
        .map((finding) => `${finding.rule} of ${nameOf(finding.of)}`),
    ];
    return `    ${name}: ${said.join(', ') || 'nothing found'}`;
  });
  printRow(label, copies.length - missed.length, copies.length);
  for (const line of missed) console.log(line);
}

const MAX_LISTED = 10;

/** Each is received after the one before, so that any sure match is reported as a copy. */
export async function accuse(label: string, kind: string, works: Work[]) {
  const receipts = works.map(
    (_, index) => `@s${index}/work,1.0.0,${new Date(Date.UTC(2025, 0, 1, 0, index)).toISOString()}`,
  );
  const { findings } = await score(
    works.map((_, index) => `s${index}`),
    [
      ...works.map(({ files }, index) => submission(`@s${index}/work`, kind, files)),
      { 'received.csv': `package,version,time\n${receipts.join('\n')}` },
    ],
  );
  const sure = findings.filter(({ rule }) => rule === 'same-level');
  const possible = findings.filter(({ rule }) => rule === 'possible-copy');
  console.log(`${label} (${works.length}): ${sure.length} sure copies, ${possible.length} possible`);
  for (const { rule, package: name, of, evidence } of [...sure, ...possible.slice(0, MAX_LISTED)])
    console.log(
      `    ${rule}: ${nameIn(works, name)} and ${nameIn(works, of)} (${evidence?.[0]?.sides?.percent}%)`,
    );
}
