import type { Level, Ruling } from '../model.ts';

/** The teacher's longest extension of a level for a team. */
export const extensionFor = (level: Level, team: string, rulings: Ruling[]) =>
  rulings
    .filter((ruling) => ruling.action === 'extend')
    .filter((ruling) => ruling.level === level.id && ruling.team === team)
    .sort((a, b) => b.until - a.until)[0];

/** Both ends belong to the window. */
export const windowFor = (level: Level, team: string, rulings: Ruling[]) => ({
  opens: level.opens ?? -Infinity,
  closes: extensionFor(level, team, rulings)?.until ?? level.closes ?? Infinity,
});
