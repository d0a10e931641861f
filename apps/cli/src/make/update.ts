import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@manyhands/languages';
import { updateKit } from '@manyhands/scaffold';
import { phrase, say } from '../language.ts';
import { isBefore, kitsOf, VERSION } from '../version.ts';
import { installIn } from './terminal.ts';

/** npm would undo what these have installed. */
const OTHER_TOOLS = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun' };

export async function update(folder: string, flags: { install: boolean }): Promise<void> {
  const newest = kitsOf(folder).at(-1);
  if (newest && isBefore(VERSION, newest))
    throw new InputError(phrase('update.newer', { theirs: newest, ours: VERSION }));
  const changed = await updateKit(folder);
  console.log(say(changed ? 'update.done' : 'update.nothing', { ours: VERSION }));
  if (!changed) return;
  const [, tool] = Object.entries(OTHER_TOOLS).find(([file]) => existsSync(join(folder, file))) ?? [];
  const isInstalled = !tool && flags.install && installIn(folder);
  if (!isInstalled) console.log(say('update.install', { command: `${tool ?? 'npm'} install` }));
  console.log(say('update.commit'));
}
