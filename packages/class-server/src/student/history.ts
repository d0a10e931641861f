import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '../errors.ts';
import { MEGABYTE } from '../limits.ts';
import type { Files } from '../shelf/tarball.ts';

export interface History {
  /** Under `.git/`. */
  files: Files;
  /** Of the commits' authors, in lower case. */
  emails: string[];
  hasUncommitted: boolean;
}

function git(cwd: string, args: string[], input?: string, env = process.env): string {
  const { status, stdout, stderr, error } = spawnSync('git', args, {
    cwd,
    input,
    env,
    encoding: 'utf8',
    maxBuffer: 256 * MEGABYTE,
  });
  if (status === 0) return stdout;
  throw new InputError(`The git history could not be read: ${error?.message ?? stderr.trim()}`);
}

const lines = (text: string) => text.split('\n').filter(Boolean);

/**
 * For a package that is one folder of a larger repository: the commits that touch it, with that folder as their
 * root, as input to `git fast-import`. Nothing else in the repository leaves the student's computer.
 */
function narrowed(folder: string, prefix: string): string {
  const format = '--format=%H%x00%P%x00%an <%ae> %ad%x00%cn <%ce> %cd%x00%s';
  const order = ['--reverse', '--topo-order', '--parents', '--date=raw', '--no-show-signature'];
  const log = git(folder, ['log', ...order, format, '--branches', 'HEAD', '--', '.']);
  const commits = lines(log).map((line) => line.split('\0') as [string, string, string, string, string]);
  const asked = commits.map(([id]) => `${id}:${prefix}\n`).join('');
  const trees = lines(git(folder, ['cat-file', '--batch-check=%(objecttype) %(objectname)'], asked));
  const marks = new Map(commits.map(([id], index) => [id, index + 1]));
  const parentsOfAny = new Set(commits.flatMap(([, parents]) => parents.split(' ')));
  return commits
    .flatMap(([id, parents, author, committer, subject], index) => {
      const ref = parentsOfAny.has(id) ? 'refs/passing' : `refs/heads/line-${index + 1}`;
      const known = parents.split(' ').filter((parent) => marks.has(parent));
      const [type, tree] = trees[index]?.split(' ') ?? [];
      return [
        `reset ${ref}\ncommit ${ref}\nmark :${index + 1}\nauthor ${author}\ncommitter ${committer}`,
        `data ${Buffer.byteLength(subject)}\n${subject}`,
        ...known.map((parent, at) => `${at === 0 ? 'from' : 'merge'} :${marks.get(parent)}`),
        type === 'tree' ? `M 040000 ${tree} ""\n\n` : 'deleteall\n\n',
      ].map((line) => `${line}\n`.replace(/\n{3}$/, '\n\n'));
    })
    .join('');
}

/**
 * The evidence for git points: commits and trees, which tell who changed which file. Old contents stay behind,
 * with any secret that was once committed, and so do the config and hooks. With no HEAD and no refs folder,
 * git does not take it for a repository, so a classmate can patch or commit the installed package as any other.
 */
export function readHistory(folder: string): History | undefined {
  if (spawnSync('git', ['rev-parse', '--verify', 'HEAD'], { cwd: folder }).status !== 0) return undefined;
  const [prefix = '', objects = '', shallow = ''] = git(folder, [
    'rev-parse',
    '--show-prefix',
    '--git-path',
    'objects',
    '--git-path',
    'shallow',
  ]).split('\n');
  const scratch = mkdtempSync(join(tmpdir(), 'manyhands-history-'));
  try {
    let inRepository = (args: string[], input?: string) => git(folder, args, input);
    const files: Files = new Map();
    if (prefix) {
      const env = Object.fromEntries(
        Object.entries(process.env).filter(([key]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(key)),
      );
      inRepository = (args, input) => git(scratch, ['--git-dir=.', ...args], input, env);
      inRepository(['init', '--quiet', '--bare', '--template=']);
      writeFileSync(join(scratch, 'objects', 'info', 'alternates'), `${resolve(folder, objects)}\n`);
      inRepository(['fast-import', '--quiet'], narrowed(folder, prefix));
    } else if (git(folder, ['rev-parse', '--is-shallow-repository']).trim() === 'true') {
      files.set('.git/shallow', readFileSync(resolve(folder, shallow)));
    }

    const tips = [...new Set(lines(inRepository(['rev-parse', '--branches', ...(prefix ? [] : ['HEAD'])])))];
    if (tips.length === 0) return undefined;
    files.set(
      '.git/packed-refs',
      Buffer.from(tips.map((id, index) => `${id} refs/heads/line-${index + 1}\n`).join('')),
    );
    const wanted = inRepository(['rev-list', '--objects', '--filter=blob:none', ...tips]);
    const packs = join(scratch, 'packed');
    mkdirSync(packs);
    inRepository(['pack-objects', '--quiet', '--threads=1', join(packs, 'pack')], wanted);
    for (const name of readdirSync(packs).filter((other) => /\.(pack|idx)$/.test(other))) {
      files.set(`.git/objects/pack/${name}`, readFileSync(join(packs, name)));
    }
    const authors = inRepository(['log', '--no-merges', '--no-show-signature', '--format=%ae', ...tips]);
    return {
      files,
      emails: [...new Set(lines(authors.toLowerCase()))].sort(),
      hasUncommitted: git(folder, ['status', '--porcelain', '--', '.']) !== '',
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
