import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type ScoreOptions, scoreClass, toJson } from '@manyhands/course';
import { Header, type HeaderData } from 'tar';
import { onTestFinished } from 'vitest';
import { type Files, submission, writeClass } from './class-folder.ts';

export const duel = (name: string) => readFileSync(new URL(`../duels/${name}.js`, import.meta.url), 'utf8');
export const ENGINE = duel('ticks');
export const sara = submission('@sara/engine', 'game', { 'index.js': ENGINE });
export const onSara = { dependencies: { '@sara/engine': '^1.0.0' } };

/** Three students alone and a pair, removed when the test ends. */
export function classFolder(...parts: Files[]): string {
  const folder = writeClass(['sara', 'reza', 'omid', 'noam/owls', 'tal/owls'], ...parts);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The results in a form that is short to compare. Totals of 0 are left out. */
export async function scoreFolder(folder: string, options?: ScoreOptions) {
  const scores = await scoreClass(folder, options);
  const json = JSON.parse(toJson(scores));
  return {
    totals: Object.fromEntries(
      scores.students.filter(({ total }) => total).map(({ id, total }) => [id, total]),
    ),
    uses: scores.uses.map(({ user, used, state }) => `${user} ${used} ${state}`),
    findings: scores.findings.map((finding) => `${finding.rule} ${finding.package}`),
    warnings: json.warnings.map(({ message }) => message).join('\n'),
    json,
    scores,
  };
}

export const score = (...parts: Files[]) => scoreFolder(classFolder(...parts));

/** Each row is `package,version,time`. */
export const received = (...rows: string[]): Files => ({
  'received.csv': `package,version,time\n${rows.join('\n')}\n`,
});

/** The packages, received a day apart in this order. */
export const inOrder = (...names: string[]) =>
  received(...names.map((name, day) => `${name},1.0.0,2025-01-0${day + 1}T10:00Z`));

export function tarball(files: Files, ...extra: HeaderData[]): Buffer {
  const block = (data: HeaderData) => {
    const header = new Header({ mode: 0o644, size: 0, type: 'File', ...data });
    header.encode();
    return header.block as Buffer;
  };
  const entries = Object.entries(files).flatMap(([path, content]) => {
    const body = Buffer.from(content);
    return [block({ path: `package/${path}`, size: body.length }), body, Buffer.alloc(-body.length & 511)];
  });
  return gzipSync(Buffer.concat([...entries, ...extra.map(block), Buffer.alloc(1024)]));
}

export function git(folder: string, email: string, ...commands: string[]): void {
  const who = {
    GIT_AUTHOR_NAME: 'A',
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: 'A',
    GIT_COMMITTER_EMAIL: email,
  };
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', ...who };
  for (const command of commands)
    execFileSync('git', command.split(' '), { cwd: folder, env, stdio: 'pipe' });
}
