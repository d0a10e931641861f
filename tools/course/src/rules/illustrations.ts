import { groupBy } from '../lists.ts';
import type { Link } from '../model.ts';
import type { Docket } from './docket.ts';

const isRealUse = ({ kind, idle, illustration }: Link) =>
  (kind === 'dependency' || kind === 'copy') && !idle && !illustration;

/**
 * Takes out the copies of pictures that are only documentation, which must neither make a use edited nor accuse
 * anyone. Those that are sure are `shown`: they are no use, but neither are they their holder's own work.
 */
export function setIllustrationsAside(all: Link[], docket: Docket): { links: Link[]; shown: Link[] } {
  const real = groupBy(all.filter(isRealUse), ({ user }) => user);
  const shown: Link[] = [];
  const links = all.flatMap((link): Link[] => {
    const { user, used, kind, state, illustration } = link;
    if (!illustration || user.team === used.team) return [link];
    const hasRealUse = real.get(user)?.some((other) => other.used.team === used.team);
    if (illustration === 'unnamed' && !hasRealUse) return [link];
    // An identical copy is a use by the letter of the rules.
    if (!hasRealUse && kind === 'copy' && state === 'unmodified' && used.level.rank < user.level.rank)
      return [{ ...link, token: 'token-use' }];
    const verdict = docket.verdictOn({ rule: 'copy', package: user.name, of: used.name });
    if (kind === 'copy' && verdict?.action !== 'dismiss') shown.push(link);
    return [];
  });
  return { links, shown };
}
