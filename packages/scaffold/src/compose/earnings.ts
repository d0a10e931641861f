import { isKit } from '../kit/folders.ts';
import type { Gallery, Listing } from './gallery.ts';

/** What one unedited use gives, before the share for pairs. */
export interface Earning {
  listing: Listing;
  author: number;
  user: number;
  /** Why it gives nothing. */
  why?: 'kit' | 'own-team' | 'same-level' | 'extra-tutorial' | 'counted-once';
  /** The choice that counts in its place. */
  instead?: string;
}

/** The course's rules for uses, applied to the choices for one app of `team`. */
export function earningsOf(chosen: readonly Listing[], team: string, gallery?: Gallery): Earning[] {
  const levelOf = (kind: string) => gallery?.levels.find(({ kinds }) => kinds.includes(kind));
  const topicOf = ({ kind, topic, name }: Listing) => (kind === 'tutorial' ? (topic ?? name) : undefined);
  const counted: Listing[] = [];

  function whyNot(listing: Listing): Pick<Earning, 'why' | 'instead'> | undefined {
    const [level, topic] = [levelOf(listing.kind), topicOf(listing)];
    if (isKit(listing.name)) return { why: 'kit' };
    if (listing.team === team) return { why: 'own-team' };
    if (topic) {
      const instead = counted.find((other) => topicOf(other) === topic)?.name;
      return instead ? { why: 'extra-tutorial', instead } : undefined;
    }
    if (!level || level.rank >= (levelOf('app')?.rank ?? Infinity)) return { why: 'same-level' };
    const twin = counted.find(
      (other) => other.team === listing.team && levelOf(other.kind) === level && !topicOf(other),
    );
    return twin && { why: 'counted-once', instead: twin.name };
  }

  // Of several, scoring counts the first by name.
  return chosen
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map((listing): Earning => {
      const reason = whyNot(listing);
      if (!reason) counted.push(listing);
      return { listing, author: 0, user: 0, ...(reason ?? gallery?.points.unmodified) };
    })
    .sort((a, b) => chosen.indexOf(a.listing) - chosen.indexOf(b.listing));
}
