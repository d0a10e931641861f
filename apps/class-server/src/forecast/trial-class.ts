import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { scopeOf } from '@manyhands/package-format';
import type { Outlook } from '../student/outlook.ts';

/** A package that is about to be handed in, and what lies around it. */
export interface Trial {
  /** `emails` are those of its commits. */
  packed: { name: string; version: string; tarball: Uint8Array; emails?: string[] };
  /** Without one, the usual rules apply. */
  outlook?: Outlook;
  now: number;
  /** The team's other work, and what it uses. */
  releases: { name: string; version: string; time?: number; tarball: Uint8Array }[];
  /** Classmates' packages that are at hand only as folders. */
  installed?: { name: string; version: string; kind?: string; folder: string }[];
}

const inIso = (time?: number) => (time === undefined ? undefined : new Date(time).toISOString());
const asCsv = (rows: string[][]) =>
  rows.map((row) => `${row.map((cell) => `"${cell.replaceAll('"', '""')}"`)}\n`).join('');

/** The team, and one stand-in for each other team whose work is there. */
function rosterOf({ packed, outlook: known }: Trial, scopes: string[]): string[][] {
  const teamOf = (scope: string) =>
    (known && Object.hasOwn(known.teams, scope) && known.teams[scope]) || scope;
  const rows = new Map(known?.members.map(({ id, emails }) => [id, [id, id, emails.join(' '), known.team]]));
  for (const scope of scopes.filter((one) => teamOf(one) !== known?.team)) {
    const team = teamOf(scope);
    const emails = !known?.team && scope === scopeOf(packed.name) ? (packed.emails?.join(' ') ?? '') : '';
    // A team's id is a scope as soon as one member is there.
    if (scope !== team) rows.delete(team);
    if (![...rows.values()].some((row) => scope === team && row[3] === team))
      rows.set(scope, [scope, scope, emails, team]);
  }
  return [['id', 'name', 'email', 'team'], ...rows.values()];
}

/** Writes a class folder in which the package has just been handed in. */
export function writeTrialClass(folder: string, trial: Trial): void {
  const { packed, outlook: known, now, releases, installed = [] } = trial;
  const write = (path: string, content: string | Uint8Array) => {
    if (!join(folder, path).startsWith(folder + sep)) return;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  const receipts = new Map<string, [name: string, version: string, time: number]>();
  const add = (name: string, version: string, time: number) => {
    receipts.set(`${name}@${version}`, [name, version, time]);
    return `submissions/${receipts.size}`;
  };

  // A version is received only once, so one that was sent before keeps its time.
  const sent = known?.releases.find(
    ({ name, version }) => name === packed.name && version === packed.version,
  );
  write(`${add(packed.name, packed.version, sent?.time ?? now)}.tgz`, packed.tarball);
  for (const { name, version, time = 0, tarball } of releases)
    if (!receipts.has(`${name}@${version}`)) write(`${add(name, version, time)}.tgz`, tarball);
  for (const { name, version, kind, folder: source } of installed) {
    if (!kind || !scopeOf(name) || receipts.has(`${name}@${version}`)) continue;
    const opens = known?.course.levels.find(({ kinds }) => kinds.includes(kind))?.opens ?? 0;
    cpSync(source, join(folder, add(name, version, Math.min(opens, now - 1))), {
      recursive: true,
      filter: (path) => !/^(node_modules|\.git)$/.test(basename(path)),
    });
  }

  const levels = known?.course.levels.map((level) => ({
    ...level,
    opens: inIso(level.opens),
    closes: inIso(level.closes),
  }));
  write('course.yaml', JSON.stringify({ title: 'Trial', ...known?.course, levels }));
  write(
    'roster.csv',
    asCsv(rosterOf(trial, [...new Set([...receipts.values()].map(([name]) => scopeOf(name)))])),
  );
  const rulings = known?.verdicts.map(({ action, rule, ...about }) => ({
    [action]: rule,
    ...about,
    reason: '…',
  }));
  write('rulings.yaml', JSON.stringify(rulings ?? []));
  const earliest = Date.UTC(2000, 0);
  const rows = [...receipts.values()].map(([name, version, time]) => [
    name,
    version,
    `${inIso(Math.max(time, earliest))}`,
  ]);
  write('received.csv', asCsv([['package', 'version', 'time'], ...rows]));
  for (const [path, base64] of Object.entries(known?.starter ?? {}))
    write(`starter/${path}`, Buffer.from(base64, 'base64'));
}
