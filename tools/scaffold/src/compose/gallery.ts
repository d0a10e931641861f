export type Role = 'engine' | 'game' | 'presenter' | 'bot' | 'renderer' | 'art' | 'tutorial';

/** One plugin that a package exports, as the checker found it. */
export interface Provided {
  readonly role: Role;
  /** As in `exports`: `.` or `./bots`. */
  readonly entry: string;
  readonly export: string;
  readonly game?: string;
  /** For a renderer: `false` if it is ready-made, and not a function of the element to fill. */
  readonly factory?: boolean;
  /** For art: what it has, by slot. */
  readonly pack?: { readonly [List in 'pictures' | 'sounds' | 'effects']?: object };
}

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

/** What the class server tells of its course and its packages. */
export interface Gallery {
  readonly points: { readonly unmodified: { readonly user: number; readonly author: number } };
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
  name: `@manyhands/${name}`,
  version: '*',
  kind,
  description,
  team: 'manyhands',
  authors: [],
  users: 0,
  check: { ok: true },
  provides,
});

const gameParts = (game: string, presenter: string): Provided[] => [
  { role: 'game', entry: '.', export: game, game },
  { role: 'presenter', entry: './presenter', export: presenter, game },
  { role: 'bot', entry: './bots', export: 'random', game },
  { role: 'bot', entry: './bots', export: 'greedy', game },
  { role: 'bot', entry: './bots', export: 'strong', game },
];

export const DUEL = kit('game-duel', 'game', 'The castle duel', gameParts('duel', 'duelPresenter'));
export const CANVAS = kit('renderer-canvas', 'renderer', 'Pictures, sound and keys', [
  { role: 'renderer', entry: '.', export: 'canvasRenderer' },
]);
export const ASSETS = kit('assets', 'art', 'Meadow and Neon', [
  { role: 'art', entry: '.', export: 'meadow' },
  { role: 'art', entry: '.', export: 'neon' },
]);

/** The kit's own parts that run in a page. They need no class server. */
export const KIT_LISTINGS: readonly Listing[] = [
  DUEL,
  kit('game-island', 'game', 'Island, the hex trading game', gameParts('island', 'islandPresenter')),
  kit('tic-tac-toe', 'game', 'Tic-tac-toe', [
    { role: 'game', entry: '.', export: 'ticTacToe', game: 'tic-tac-toe' },
    { role: 'presenter', entry: '.', export: 'ticTacToePresenter', game: 'tic-tac-toe' },
    { role: 'bot', entry: '.', export: 'ticTacToeBot', game: 'tic-tac-toe' },
  ]),
  CANVAS,
  ASSETS,
];

export const partsOf = (listing: Listing, role: Role): Provided[] =>
  listing.provides.filter((part) => part.role === role);
