import type { Listing } from '../catalogue.ts';
import type { Outlook } from '../student/outlook.ts';
import type { Sieve } from './sieve.ts';

export const FORMAT = 1;
export const INDEX = 'class.json';

export const pathOf = ({ name, version }: { name: string; version: string }): string =>
  `packages/${name.slice(1)}/${version}.tgz`;

/**
 * The index of a class file, which is a zip of this and of the tarballs that classmates get. Anyone may come to hold
 * such a file, so it tells nothing of a student but the credit for their packages.
 */
export interface Contents
  extends Pick<Outlook, 'course' | 'contracts' | 'answers' | 'teams' | 'starter' | 'starters' | 'checks'> {
  /** When it was made, in milliseconds since 1970. */
  time: number;
  /** All of the class's scopes pass it, those with no package on offer too. `teams` leaves those out. */
  scopes?: Sieve;
  /** The latest version of each package. */
  packages: (Pick<
    Listing,
    'name' | 'version' | 'kind' | 'description' | 'topic' | 'team' | 'authors' | 'provides'
  > & {
    check: { ok: boolean } | null;
  })[];
  /** Every version that the class offers, oldest first. `sent` is the integrity of its hand-in. */
  versions: { name: string; version: string; sent: string }[];
}
