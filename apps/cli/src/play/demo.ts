import { Readable } from 'node:stream';
import { composeApp, type Translate } from '@manyhands/core';
import { InputError } from '@manyhands/languages';
import { terminalRenderer } from '@manyhands/renderer-terminal';
import { phrase } from '../language.ts';
import type { Playable } from './games.ts';

/** The moves are typed in as any player's would be, so the demonstration also teaches the commands. */
export async function demonstrate(playable: Playable, language: string, say: Translate): Promise<void> {
  const { game, presenter, loadDemonstration } = playable;
  if (!loadDemonstration) throw new InputError(phrase('play.no-demo', { id: game.id }));
  const { replay, lines } = await loadDemonstration();
  const { options, script, seed } = replay;
  const renderer = terminalRenderer({
    input: Readable.from([...lines, 'quit'].map((line) => `${line}\n`)),
    boards: 'asked',
  });
  const app = composeApp({ game, presenter, renderer, language });
  console.log(say({ key: 'demo' }));
  await renderer.attend(app.play({ options, script, seed, clock: renderer.clock }));
  console.log(`\n${say({ key: 'demo over' })}\n  manyhands play ${game.id}`);
}
