// A student's package at any step of a template that is a skeleton.
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createPackage } from '@manyhands/scaffold';
import { repositoryPath } from '@manyhands/testing';
import { STEPS, solve } from '../../tools/scaffold/test/solutions/index.ts';
import { make, scratch } from '../../tools/scaffold/test/support.ts';

/** Each template with each number of steps done, from none to all. */
export const STAGES = Object.entries(STEPS).flatMap(([template, steps]) =>
  Array.from({ length: steps + 1 }, (_, done) => ({ template, done, steps })),
);

const STICKS = { id: 'sticks', package: '@tal/sticks', spec: '*' };

/** A new package, with what an install would bring. The bot for a classmate's game plays sticks. */
export async function skeleton(template: string, settings = {}, folder = scratch()): Promise<string> {
  const forGame = template === 'game-bot' && { template: 'bot', game: STICKS };
  await createPackage(folder, { template, name: `@sara/${template}`, ...forGame, ...settings });
  for (const name of template === 'engine' ? [] : ['core', 'game-duel']) {
    const link = join(folder, 'node_modules/@manyhands', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(repositoryPath(`packages/${name}`), link, 'junction');
  }
  if (forGame)
    cpSync(await make('game', STICKS.package), join(folder, 'node_modules', STICKS.package), {
      recursive: true,
    });
  return folder;
}

export const atStep = async (template: string, done: number) =>
  solve(await skeleton(template), template, done);
