import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Wording } from '@manyhands/languages';
import type { GameRecord, Tournament, TournamentSettings } from '@manyhands/tournament';
import type { Classroom } from '../../classroom.ts';
import { reasonOf } from '../../errors.ts';
import { dataFolder } from '../../storage.ts';
import { type Helper, startHelper } from './helper.ts';

export interface Running {
  done: number;
  total?: number;
  /** By bot. */
  wins: Map<string, number>;
}

/** One tournament at a time. The last one stays in `server/tournament` until the next is whole. */
export function createTournaments(
  room: Classroom,
  { encoding, pages }: { encoding?: string; pages?: string },
) {
  const folder = join(dataFolder(room.folder), 'tournament');
  let now: (Running & { helper: Helper }) | undefined;
  let fault: Wording | undefined;

  function count({ game: { bots, winners, result }, total }: { game: GameRecord; total: number }) {
    if (!now) return;
    Object.assign(now, { done: now.done + 1, total });
    for (const [seat, bot] of bots.entries())
      now.wins.set(bot, (now.wins.get(bot) ?? 0) + Number(result !== 'drawn' && winners.includes(seat)));
  }

  return {
    folder,
    running: (): Running | undefined => now,
    /** Why the last try did not end. */
    fault: () => fault,
    last(): Tournament | undefined {
      try {
        const saved: Tournament = JSON.parse(readFileSync(join(folder, 'tournament.json'), 'utf8'));
        return saved.format === 1 && Array.isArray(saved.standings) ? saved : undefined;
      } catch {
        return undefined;
      }
    },
    start(
      settings: Pick<TournamentSettings, 'game' | 'rules' | 'games' | 'yardsticks'>,
      language: string,
    ): void {
      if (now) return;
      const own = { done: 0, wins: new Map(), helper: startHelper(count) };
      [now, fault] = [own, undefined];
      // The bots were written for the contract of their level's time.
      const { closes = Infinity } =
        room.setup().course.levels.find(({ kinds }) => kinds.includes('bot')) ?? {};
      const contract = room.contracts().findLast(({ since }) => since < closes);
      // One core stays free for the class.
      const workers = Math.max(1, Math.min(8, availableParallelism() - 1));
      own.helper
        .ask('tournament', room.folder, {
          ...settings,
          contract,
          workers,
          encoding,
          language,
          out: folder,
          viewer: pages,
        })
        .catch((error) => {
          if (now === own) fault = reasonOf(error);
        })
        .finally(() => {
          if (now === own) now = undefined;
          return own.helper.stop();
        });
    },
    async stop(): Promise<void> {
      const helper = now?.helper;
      now = undefined;
      await helper?.stop();
    },
  };
}
