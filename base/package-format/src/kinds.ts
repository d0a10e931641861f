import type { ArtPack } from '@manyhands/core';

/** What a package can provide. */
export type Role = 'engine' | 'game' | 'presenter' | 'bot' | 'renderer' | 'art' | 'tutorial';

/** The levels of a course that sets none of its own, lowest first. */
export const USUAL_LEVELS = {
  tutorials: { rank: 0, coding: true },
  core: { rank: 1, coding: true },
  art: { rank: 1, coding: false },
  plugins: { rank: 2, coding: true },
  final: { rank: 3, coding: true },
} as const;

export interface KindOfPackage {
  readonly level: keyof typeof USUAL_LEVELS;
  /** It must provide one of these. They decide how it is checked, previewed and offered to an app. */
  readonly roles: readonly Role[];
  /** The folder of the scaffold's templates that `manyhands new` starts from. */
  readonly template: string;
}

/** Every `manyhands.kind` that the kit knows. A teacher may name more in `course.yaml`, which are only scored. */
const kinds = {
  tutorial: { level: 'tutorials', roles: ['tutorial'], template: 'tutorial' },
  game: { level: 'core', roles: ['engine', 'game', 'presenter'], template: 'engine' },
  art: { level: 'art', roles: ['art'], template: 'art' },
  renderer: { level: 'plugins', roles: ['renderer'], template: 'renderer' },
  bot: { level: 'plugins', roles: ['bot'], template: 'bot' },
  app: { level: 'final', roles: [], template: 'app' },
} satisfies Record<string, KindOfPackage>;

export type Kind = keyof typeof kinds;

export const KINDS: Readonly<Record<Kind, KindOfPackage>> = kinds;

export const KIND_NAMES = Object.keys(kinds) as readonly Kind[];

export const isKind = (name: unknown): name is Kind => KIND_NAMES.includes(name as Kind);

export const kindsAt = (level: string): Kind[] => KIND_NAMES.filter((kind) => KINDS[kind].level === level);

/** None for a kind that the kit does not know. */
export const rolesOf = (kind: unknown): readonly Role[] => (isKind(kind) ? KINDS[kind].roles : []);

/** One plugin that a package exports. */
export interface Provided {
  readonly role: Role;
  /** As in `exports`: `.` or `./bots`. */
  readonly entry: string;
  /** `*` for an engine's whole module, and for a tutorial. */
  readonly export: string;
  /** The id of the game that it is, shows or plays. Absent for a bot that plays any. */
  readonly game?: string;
  /** For a renderer: `true` if the export is a function that makes one, given the element to fill. */
  readonly factory?: boolean;
  /** For art: the pack, with each `src` as a path from the package's folder (or a `data:` URL, if it was one). */
  readonly pack?: ArtPack;
}
