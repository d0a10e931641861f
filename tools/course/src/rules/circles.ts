import { groupBy } from '../lists.ts';
import type { Entry, Finding } from '../model.ts';
import type { Use } from './allowed-uses.ts';
import { findingOn } from './docket.ts';

/** More teams than this are a class that works together, not a circle of friends. */
const LARGEST_CIRCLE = 6;

/**
 * Finds the small submissions whose points all come from teams that are paid back in the same way: each of them has
 * small work too, which only that circle uses.
 */
export function closedCircles(uses: Use[], isSmall: (entry: Entry) => boolean): [Entry, Finding][] {
  const parts = uses.flatMap((use) => use.parts).filter(({ used }) => used.scored && isSmall(used));
  let small = [...groupBy(parts, ({ used }) => used)];
  for (;;) {
    const byUser = groupBy(
      small.flatMap(([, all]) => all),
      ({ user }) => user.team,
    );
    const paidBy = (team: string) => {
      const teams = new Set([team]);
      for (const one of teams) for (const { used } of byUser.get(one) ?? []) teams.add(used.team);
      return teams;
    };
    const closed = small.filter(([{ team }, all]) => {
      const paid = paidBy(team);
      return all.every(({ user }) => paid.has(user.team));
    });
    if (closed.length === small.length)
      return closed.flatMap(([entry]): [Entry, Finding][] => {
        const teams = [...paidBy(entry.team)].sort();
        const finding = findingOn('thin-work', entry.name, { teams: teams.join(', ') }, 'closed-circle');
        return teams.length <= LARGEST_CIRCLE ? [[entry, finding]] : [];
      });
    small = closed;
  }
}
