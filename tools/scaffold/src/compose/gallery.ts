import type { Provided, Role } from '@manyhands/package-format';
import { KIT_GAMES } from './kit-game.ts';

export interface Listing {
  readonly name: string;
  readonly version: string;
  readonly kind: string;
  readonly description: string;
  readonly topic?: string;
  readonly team: string;
  readonly authors: readonly string[];
  readonly users: number;
  /** `null` until it has been checked. */
  readonly check: { readonly ok: boolean } | null;
  readonly provides: readonly Provided[];
}

interface Points {
  readonly user: number;
  readonly author: number;
}

/** What the class server tells of its course and its packages. */
export interface Gallery {
  readonly points: { readonly unmodified: Points; readonly edited?: Points };
  readonly levels: readonly {
    readonly id: string;
    readonly rank: number;
    readonly kinds: readonly string[];
  }[];
  readonly packages: readonly Listing[];
  /** A team's uses of one level are worth this many at most. */
  readonly usesPerLevel?: number;
  /** What a tutorial may be about. */
  readonly topics?: readonly string[];
  /** What the team's published packages use already. */
  readonly uses?: readonly { readonly user: string; readonly used: string }[];
  /** The packages whose authors earn nothing through them for now. */
  readonly held?: readonly string[];
  /** What the teacher has ruled, in order. */
  readonly verdicts?: readonly { readonly action: string; readonly rule: string; readonly package: string }[];
}

const kit = (name: string, kind: string, description: string, provides: Provided[]): Listing => ({
  name,
  version: '*',
  kind,
  description,
  team: 'manyhands',
  authors: [],
  users: 0,
  check: { ok: true },
  provides,
});

export const CANVAS = kit('@manyhands/renderer-canvas', 'renderer', 'Pictures, sound and keys', [
  { role: 'renderer', entry: '.', export: 'canvasRenderer' },
]);
export const ASSETS = kit('@manyhands/assets', 'art', 'Meadow and Neon', [
  { role: 'art', entry: '.', export: 'meadow' },
  { role: 'art', entry: '.', export: 'neon' },
]);

/** The kit's own parts that run in a page. They need no class server. */
export const KIT_LISTINGS: readonly Listing[] = [
  ...KIT_GAMES.map(({ name, title, parts, bots }) =>
    kit(name, 'game', title, [...parts, ...Object.values(bots)]),
  ),
  CANVAS,
  ASSETS,
];

export const partsOf = (listing: Listing, role: Role): Provided[] =>
  listing.provides.filter((part) => part.role === role);
