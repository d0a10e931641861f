import type { Command } from 'commander';
import { say } from '../language.ts';

/** Gives a command `--from`. */
export const takesClassFile = (command: Command): Command =>
  command.option('--from <file>', say('help.from')).hook('preAction', async () => {
    const { from } = command.opts();
    if (from !== undefined) await (await import('./class-file.ts')).useClassFile(from);
  });
