import { searchBot } from '@manyhands/arena';
import type { Playable } from '../play/games.ts';
import { exportsWith, theOne } from '../simulate/own-code.ts';

/** A student's own game, from its folder. Its first bot stands for the usual one, and the search bot advises. */
export async function ownGame(path: string): Promise<Playable> {
  const game = theOne(await exportsWith<Playable['game']>('setup', path), path, 'game');
  const presenter = theOne(await exportsWith<Playable['presenter']>('scene', path), path, 'presenter');
  const [greedy = searchBot(game, { steps: 300 })] = Object.values(
    await exportsWith<Playable['bots'][string]>('choose', path),
  );
  return { game, presenter, bots: { greedy }, pace: 400 };
}
