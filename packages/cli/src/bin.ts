#!/usr/bin/env node
import { Command } from 'commander';
import { classCommand } from './commands/class.ts';
import { playCommand } from './commands/play.ts';
import { scoreCommand } from './commands/score.ts';

// A command's file imports its package inside its action, so that one command never waits for another's code.
const program = new Command('manyhands').description('A whole class builds games together.');
for (const add of [playCommand, classCommand, scoreCommand]) add(program);

// A reader such as `head` may close the pipe early, and a terminal's window may be closed.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  // An error named InputError is the user's to mend, and says how. Any other is a bug, and keeps its stack.
  if (!(error instanceof Error) || error.name !== 'InputError') throw error;
  console.error(error.message);
  process.exitCode = 1;
}
