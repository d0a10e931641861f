import { Readable } from 'node:stream';
import { composeApp, type Translate } from '@manyhands/core';
import { demonstration, island } from '@manyhands/game-island';
import { commandFor, islandTerminalPresenter } from '@manyhands/game-island/terminal';
import { terminalRenderer } from '@manyhands/renderer-terminal';

/** The moves are typed in as any player's would be, so the demonstration also teaches the commands. */
export async function demonstrate(language: string, say: Translate): Promise<void> {
  const { actions, options, script, seed } = demonstration;
  const moves = actions.map(([, , action]) => commandFor(action));
  const lines = [...moves.toSpliced(moves.indexOf('roll'), 0, 'board'), 'board', 'cards', 'scores', 'quit'];
  const renderer = terminalRenderer({
    input: Readable.from(lines.map((line) => `${line}\n`)),
    boards: 'asked',
  });
  const app = composeApp({ game: island, presenter: islandTerminalPresenter, renderer, language });
  console.log(say({ key: 'demo' }));
  await renderer.attend(app.play({ options, script, seed, clock: renderer.clock }));
  console.log(`\n${say({ key: 'demo over' })}\n  manyhands play island`);
}
