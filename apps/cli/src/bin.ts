#!/usr/bin/env node
import { artCommand } from './commands/art.ts';
import { buildCommand } from './commands/build.ts';
import { checkCommand } from './commands/check.ts';
import { classCommand } from './commands/class.ts';
import { composeCommand } from './commands/compose.ts';
import { devCommand } from './commands/dev.ts';
import { hostCommand } from './commands/host.ts';
import { installCommand } from './commands/install.ts';
import { learnCommand } from './commands/learn.ts';
import { loginCommand } from './commands/login.ts';
import { newCommand } from './commands/new.ts';
import { playCommand } from './commands/play.ts';
import { publishCommand } from './commands/publish.ts';
import { replayCommand } from './commands/replay.ts';
import { scoreCommand } from './commands/score.ts';
import { simulateCommand } from './commands/simulate.ts';
import { tournamentCommand } from './commands/tournament.ts';
import { updateCommand } from './commands/update.ts';
import { withdrawCommand } from './commands/withdraw.ts';
import { say, tell } from './language.ts';
import { createProgram, offerLanguages } from './program.ts';

// A command's file imports its package inside its action, so that one command never waits for another's code.
const program = createProgram();
const groups = {
  [say('help.playing')]: [playCommand, hostCommand, replayCommand, simulateCommand],
  [say('help.students')]: [
    learnCommand,
    newCommand,
    artCommand,
    devCommand,
    checkCommand,
    loginCommand,
    publishCommand,
    withdrawCommand,
    composeCommand,
    installCommand,
    buildCommand,
    updateCommand,
  ],
  [say('help.teacher')]: [classCommand, scoreCommand, tournamentCommand],
};
for (const [heading, commands] of Object.entries(groups)) {
  program.commandsGroup(heading);
  for (const add of commands) add(program);
}
offerLanguages(program);

// A reader such as `head` may close the pipe early, and a terminal's window may be closed.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  // An error named InputError is the user's to fix, and says how. Any other is a bug, and keeps its stack.
  if (!(error instanceof Error) || error.name !== 'InputError') throw error;
  console.error(tell(error));
  process.exitCode = 1;
}
