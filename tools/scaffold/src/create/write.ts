import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeTogetherSync } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import { phrase } from '../phrase.ts';
import type { Files } from './vendor.ts';

/** What a system or a fresh clone leaves in a folder that looks empty. */
const UNSEEN = /^(\.git|\.DS_Store|Thumbs\.db|desktop\.ini)$/;

export const isFree = (folder: string): boolean =>
  !existsSync(folder) ||
  (statSync(folder).isDirectory() && readdirSync(folder).every((name) => UNSEEN.test(name)));

export function refuseIfTaken(folder: string): void {
  if (!isFree(folder)) throw new InputError(phrase('folder-taken', { folder }));
}

/** package.json comes last, so that a folder is no package until it is whole. */
export function writeFiles(folder: string, files: Files): void {
  const paths = [...files.keys()].sort((a, b) => +(a === 'package.json') - +(b === 'package.json'));
  try {
    for (const path of paths) mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeTogetherSync(paths.map((path) => [join(folder, path), files.get(path) ?? '']));
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall ? new InputError(phrase('not-written', { folder, code: `${code}` })) : error;
  }
}

/** Tells whether there is a repository now. Nothing is committed: the git points are the student's to earn. */
export function startRepository(folder: string): boolean {
  // GIT_DIR and its like would send git to another repository.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^GIT_(DIR|WORK_TREE)$/.test(name)),
  );
  return (
    spawnSync('git', ['-c', 'init.defaultBranch=main', 'init', '--quiet'], {
      cwd: folder,
      env,
      stdio: 'ignore',
    }).status === 0
  );
}
