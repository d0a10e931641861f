// Model solutions of the templates that are skeletons. They are test data, and are never handed to students.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const STEPS = { engine: 7, renderer: 7, bot: 5, 'game-bot': 3 };

/**
 * A solution as it is when `done` steps are done. `// Step 3` after a line means that the line comes with that step.
 * On a line of its own, it means the same of the block below it. All the rest comes with the first step.
 */
export function solution(name: string, done = Infinity): string {
  const text = readFileSync(new URL(`${name}.js`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
  return text
    .replace(/^( *)\/\/ Step (\d)\n([\s\S]*?^\1\}.*\n)/gm, (_, __, step, block) => (step > done ? '' : block))
    .replace(/^(.*\S) \/\/ Step (\d)\n/gm, (_, line, step) => (step > done ? '' : `${line}\n`));
}

/** Does a student's work in a package that was made from a template. */
export function solve(folder: string, name: string, done = Infinity): string {
  const path = join(folder, 'index.js');
  const own = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).name;
  const [, game = ''] = /game: '(.*)'/.exec(readFileSync(path, 'utf8')) ?? [];
  if (done > 0)
    writeFileSync(path, solution(name, done).replace('@sample/template', own).replace('sample-game', game));
  return folder;
}

/** The whole engine that `manyhands new game` once wrote. It passes the check, and is nobody's work. */
export const OLD_ENGINE = readFileSync(
  new URL('../../../../apps/cli/earlier-starters/engine-index-0fced3a.js', import.meta.url),
  'utf8',
);
