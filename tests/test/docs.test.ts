import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { repositoryPath } from '@manyhands/testing';
import { describe, expect, test } from 'vitest';

const run = promisify(execFile);
const read = (path) => readFileSync(repositoryPath(path), 'utf8');
const inside = (folder, file = '') =>
  readdirSync(repositoryPath(folder)).map((name) => `${folder}/${name}${file}`);

const pages = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...inside('docs'),
  ...inside('docs/guides'),
  ...['packages', 'base', 'tools', 'apps', 'examples'].flatMap((folder) => inside(folder, '/README.md')),
].filter((path) => path.endsWith('.md') && existsSync(repositoryPath(path)));

const FENCED = /^```(.*)\n([\s\S]*?)^```$/gm;

/** In a console block, a line that holds only `…` stands for any lines. */
function asPattern(shown) {
  const lines = shown.split('\n').map((line) => line.trimEnd());
  const parts = lines.map((line) =>
    line.trim() === '…' ? '(?:.*\\n)*?' : `${line.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')} *\\n`,
  );
  return new RegExp(`^${parts.join('')}$`);
}

describe.each(pages)('%s', (page) => {
  const text = read(page);
  const blocks = [...text.matchAll(FENCED)].map((match) => ({
    info: match[1],
    code: match[2],
    start: match.index,
    end: match.index + match[0].length,
    line: text.slice(0, match.index).split('\n').length,
  }));

  test('links lead somewhere', () => {
    const links = [...text.replace(FENCED, '').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
      (match) => match[1],
    );
    expect(links.filter((link) => !existsSync(repositoryPath(dirname(page), link)))).toEqual([]);
  });

  for (const [index, { info, code, line, end }] of blocks.entries()) {
    const source = /file=(\S+)/.exec(info)?.[1];
    if (source) {
      test(`line ${line} is an excerpt of ${source}`, () => expect(read(source)).toContain(code));
    } else if (['js', 'ts', 'tsx', 'javascript', 'typescript'].includes(info)) {
      test(`line ${line} runs`, async () => {
        const { stdout, stderr } = await run(process.execPath, ['--input-type=module', '--eval', code], {
          cwd: repositoryPath('tests'),
          env: { ...process.env, FORCE_COLOR: '0' },
        });
        const next = blocks[index + 1];
        expect(stderr).toBe('');
        expect(stdout).toBe(
          next?.info === 'text' && !text.slice(end, next.start).trim() ? next.code : stdout,
        );
      });
    } else if (info === 'console') {
      for (const session of code.split(/^\$ /m).slice(1)) {
        const [command, ...shown] = session.trimEnd().split('\n');
        test(`line ${line}: ${command}`, async () => {
          const cwd = repositoryPath();
          const env = { ...process.env, INIT_CWD: cwd, NO_COLOR: '1', FORCE_COLOR: undefined };
          const { stdout } = await run(command, { cwd, env, shell: true });
          expect(`${stdout.trimEnd()}\n`).toMatch(asPattern(shown.join('\n')));
        });
      }
    }
  }
});
