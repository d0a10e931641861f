// What the panel and the worker tell each other.
import type { Earning, Gallery } from '@manyhands/scaffold';

/** A package that the project's package.json lists. */
export interface Listed {
  readonly key: string;
  readonly name: string;
  readonly spec: string;
  readonly isEdited: boolean;
}

export interface Shop {
  readonly gallery: Gallery;
  readonly team: string;
  readonly listed: readonly Listed[];
}

export type Gain = Omit<Earning, 'listing' | 'why'> & { why?: Earning['why'] | 'same-topic' | 'target' };

/** What one of the gallery's packages is to this project. */
export interface Offer {
  readonly name: string;
  /**
   * How it is added: as a pick of an app's config, into an app's `classmates.js`, as a dependency for the student to
   * import, or only listed, as a tutorial and the game that a pack is drawn for are.
   */
  readonly way?: 'pick' | 'classmates' | 'import' | 'list';
  /** Why it cannot be added. */
  readonly unfit?: 'app' | 'unchecked' | 'empty' | 'canvas' | 'other-game';
  readonly isIn: boolean;
  /** The packages that would leave the app for it. */
  readonly replaces: readonly string[];
  readonly gain: Gain;
  /** Of a package that is in the project: what it gives with no edit, and with one. */
  readonly stakes?: readonly [Gain, Gain];
}

/** What the student must still see to, after adding or removing a package. */
export type Remark =
  | { about: 'write-it'; file: string; line: number; code: string }
  | { about: 'stays'; file: string; line: number }
  | { about: 'unloaded' | 'set-aside' | 'imported'; file: string }
  | { about: 'own-code.config' | 'own-code.presenter' | 'own-code.own' };
