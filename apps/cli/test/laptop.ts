import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished } from 'vitest';
import { writeFiles } from '../../class-server/test/support/class.ts';
import { computer } from '../../class-server/test/support/computer.ts';

export const ENGINE = readFileSync(repositoryPath('tools/course/test/duels/classes.js'), 'utf8');
export const WAVES = `export const waves = {
  game: 'duel',
  choose({ view, seat, actions }) {
    let danger = 0;
    for (const { from, power } of view.soldiers) danger += from === seat ? -power : power;
    const isLate = view.time % 20_000 > 15_000;
    if (danger > 6) return actions[actions.length - 1];
    if (danger < -6 && !isLate) return undefined;
    const turn = Math.round(view.time / 3000);
    return actions[turn % Math.max(actions.length, 1)];
  },
};
`;

/** A student's computer, which reaches no public registry. */
export function laptop(id: string) {
  const made = computer('http://127.0.0.1:0/', `${id}@example.org`);
  onTestFinished(() => rmSync(made.home, { recursive: true }));
  const costs = async (folder: string) =>
    JSON.parse(await made.run(folder, 'manyhands check --json')).costs.map(({ rule }) => rule);
  function edit(path: string, from: string | RegExp, to: string): void {
    const text = readFileSync(join(made.home, path), 'utf8');
    expect(text).toMatch(from);
    writeFileSync(join(made.home, path), text.replace(from, to));
  }
  async function commit(folder: string): Promise<void> {
    for (const command of ['git add .', 'git commit --message Work']) await made.run(folder, command);
  }
  async function addWaves(app: string): Promise<void> {
    writeFiles(made.home, { [`${app}/waves.js`]: WAVES });
    edit(`${app}/config.js`, /^/, "import { waves } from './waves.js';\n");
    edit(`${app}/config.js`, 'bots: {', 'bots: { waves,');
    await commit(app);
  }
  return { ...made, costs, edit, commit, addWaves };
}
