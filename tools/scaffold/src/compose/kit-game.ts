import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Provided } from '@manyhands/package-format';
import { ownFolder } from '../kit/folders.ts';

/** A built-in game's description, with the place of each export in place of its value. */
export interface KitGame {
  readonly id: string;
  /** Its package's. */
  readonly name: string;
  readonly title: string;
  /** Its rules, and its presenter for a page. */
  readonly parts: readonly Provided[];
  readonly bots: Readonly<Record<string, Provided>>;
  readonly variants?: Readonly<Record<string, object>>;
  readonly pace?: number;
  readonly classicTable?: Pick<Provided, 'entry' | 'export'>;
}

/** The build writes this file, so that composing need not load any game. */
export const KIT_GAMES: readonly KitGame[] = JSON.parse(
  readFileSync(join(ownFolder, 'dist', 'kit-games.json'), 'utf8'),
);

/** The game that three-function engines play, and that an app has if it picks none. */
export const CLASSIC_GAME = KIT_GAMES.find(({ classicTable }) => classicTable) as KitGame;
