import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Packed } from '@manyhands/class-server/student';
import { scopeOf } from '@manyhands/package-format';
import type { Installed } from '@manyhands/scaffold';
import { classTime, type Known, tarballOf } from './known.ts';

const inIso = (time?: number) => (time === undefined ? undefined : new Date(time).toISOString());
const asCsv = (rows: string[][]) =>
  rows.map((row) => `${row.map((cell) => `"${cell.replaceAll('"', '""')}"`)}\n`).join('');

/** The team, and one stand-in for each other team whose work is there. */
function rosterOf(packed: Packed, scopes: string[], known?: Known): string[][] {
  const teamOf = (scope: string) =>
    (known && Object.hasOwn(known.teams, scope) && known.teams[scope]) || scope;
  const rows = new Map(known?.members.map(({ id, emails }) => [id, [id, id, emails.join(' '), known.team]]));
  for (const scope of scopes.filter((one) => teamOf(one) !== known?.team)) {
    const team = teamOf(scope);
    const emails =
      !known?.team && scope === scopeOf(packed.name) ? (packed.history?.emails.join(' ') ?? '') : '';
    // A team's id is a scope as soon as one member is there.
    if (scope !== team) rows.delete(team);
    if (![...rows.values()].some((row) => scope === team && row[3] === team))
      rows.set(scope, [scope, scope, emails, team]);
  }
  return [['id', 'name', 'email', 'team'], ...rows.values()];
}

/**
 * Writes a class folder in which the package has just been handed in, beside the classmates' packages that it has
 * installed and the team's other work. With no class known, the usual rules apply.
 */
export function writeTrialClass(folder: string, packed: Packed, installed: Installed[], known?: Known): void {
  const write = (path: string, content: string | Buffer) => {
    if (!join(folder, path).startsWith(folder + sep)) return;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  const now = known ? classTime(known) : Date.now();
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
  for (const release of known?.releases ?? []) {
    const { name, version, time = 0 } = release;
    if (receipts.has(`${name}@${version}`) || !existsSync(tarballOf(release))) continue;
    cpSync(tarballOf(release), join(folder, `${add(name, version, time)}.tgz`));
  }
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
    asCsv(rosterOf(packed, [...new Set([...receipts.values()].map(([name]) => scopeOf(name)))], known)),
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
