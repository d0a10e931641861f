import { existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { variantsUnder } from '@manyhands/arena';
import type { Contract, GameDescription } from '@manyhands/core';
import { writeWhole } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import type { About, PackedGame } from '@manyhands/packed-games';
import { describeGame, describePacked } from '../games.ts';
import type { GameInfo } from '../protocol.ts';
import { phrase } from './phrase.ts';

/**
 * A description runs in the server's own thread, with all its rights, and a packed game in the sandbox. Players can
 * choose among its variants, and can give no other options.
 */
export type HostedGame = GameDescription | PackedGame;

/** A packed game that is read only when a room needs it. */
export interface OfferedGame {
  readonly about: About;
  read(): Promise<PackedGame>;
}

export type Stocked = { info: GameInfo; variants: Readonly<Record<string, object>> } & (
  | { trusted: GameDescription; offer?: undefined }
  | { trusted?: undefined; offer: OfferedGame }
);

const stock = (offer: OfferedGame): Stocked => ({
  info: describePacked(offer.about),
  variants: offer.about.variants ?? {},
  offer,
});

/** The games on offer. A room keeps the code that it began with, whatever is published later. */
export class Shelf {
  readonly #fixed: Stocked[];

  constructor(
    games: readonly HostedGame[],
    private readonly more: () => readonly OfferedGame[],
    private readonly folder: string,
    private readonly contract?: () => Contract | undefined,
  ) {
    this.#fixed = games.map((game) =>
      'about' in game
        ? stock({ about: game.about, read: async () => game })
        : { info: describeGame(game), variants: game.variants ?? {}, trusted: game },
    );
    const keys = this.#fixed.map(({ info }) => info.key);
    const twice = keys.find((key, at) => keys.indexOf(key) < at);
    if (twice) throw new InputError(phrase('same-id', { id: twice }));
  }

  all(): Stocked[] {
    const contract = this.contract?.();
    const fixed = this.#fixed.map((one) =>
      one.trusted ? { ...one, variants: variantsUnder(contract, one.info.id, one.variants) ?? {} } : one,
    );
    return [...fixed, ...this.more().map(stock)];
  }

  /** By its key, or else by its id. */
  find(name: string): Stocked | undefined {
    const all = this.all();
    return all.find(({ info }) => info.key === name) ?? all.find(({ info }) => info.id === name);
  }

  pathOf(hash: string): string {
    return join(this.folder, `${hash}.json`);
  }

  /** Stores a game's code for a room. */
  async keep({ about, read }: OfferedGame): Promise<void> {
    if (existsSync(this.pathOf(about.hash))) return this.touch(about.hash);
    mkdirSync(this.folder, { recursive: true });
    await writeWhole(this.pathOf(about.hash), JSON.stringify(await read()));
  }

  /** A room has just used it. */
  touch(hash: string): void {
    if (existsSync(this.pathOf(hash))) utimesSync(this.pathOf(hash), new Date(), new Date());
  }

  deleteUnused(sinceMs: number): void {
    for (const name of existsSync(this.folder) ? readdirSync(this.folder) : []) {
      const path = join(this.folder, name);
      const used = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      if (Date.now() - used > sinceMs) rmSync(path, { force: true });
    }
  }
}
