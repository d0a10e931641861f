import type { Entry, Finding, Link } from '../model.ts';
import type { Use } from './allowed-uses.ts';
import { findingOn } from './docket.ts';

/** Names the packages that others use, and that load work of their own team which `isHeld` says earns nothing. */
export function heldInside(
  links: Link[],
  uses: Use[],
  isHeld: (entry: Entry) => boolean,
): [Entry, Finding][] {
  const earning = new Set(uses.flatMap(({ parts }) => parts.map(({ used }) => used)));
  const inner = links.filter(
    ({ user, used, idle }) => user.team === used.team && user !== used && !idle && used.kind !== 'tutorial',
  );
  return [...earning].flatMap((entry): [Entry, Finding][] => {
    const reached = new Set([entry]);
    for (const one of reached) for (const { user, used } of inner) if (user === one) reached.add(used);
    const held = [...reached].slice(1).find(isHeld);
    return held ? [[entry, findingOn('padded-work', entry.name, { other: held.name }, 'padded.held')]] : [];
  });
}
