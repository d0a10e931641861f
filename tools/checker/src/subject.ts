import type { Contract } from '@manyhands/core';
import type { Package, Shelf } from './bundle/packages.ts';
import type { Finding } from './finding.ts';
import type { Kind, Provided, Report, TitledContract } from './report.ts';
import type { Verdict } from './teacher/types.ts';

/** What the checking thread tells as it goes, so that a hang loses nothing. */
export type News =
  | { type: 'identity'; identity: Pick<Report, 'name' | 'version' | 'kind'> }
  | { type: 'problem' | 'note'; finding: Finding; isTeachers?: boolean }
  | { type: 'keeps'; contract: Contract }
  | { type: 'verdict'; verdict: Verdict }
  | { type: 'provided'; provided: Provided };

/** The package being checked, and where findings about it go. */
export interface Subject {
  readonly root: Package;
  readonly shelf: Shelf;
  readonly kind: Kind;
  readonly language: string;
  readonly readme: string;
  readonly contracts: readonly TitledContract[];
  problem(finding: Finding): void;
  note(finding: Finding): void;
  provide(provided: Provided): void;
  /** Tells of an earlier contract that the package keeps. */
  keeps(contract: Contract): void;
  /** Tells the watchdog that the check goes on. */
  beat(): void;
}
