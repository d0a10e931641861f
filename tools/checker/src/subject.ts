import type { Package, Shelf } from './bundle/packages.ts';
import type { Finding } from './finding.ts';
import type { Kind, Provided, Report } from './report.ts';

/** What the checking thread tells as it goes, so that a hang loses nothing. */
export type News =
  | { type: 'identity'; identity: Pick<Report, 'name' | 'version' | 'kind'> }
  | { type: 'problem' | 'note'; finding: Finding }
  | { type: 'provided'; provided: Provided };

/** The package being checked, and where findings about it go. */
export interface Subject {
  readonly root: Package;
  readonly shelf: Shelf;
  readonly kind: Kind;
  readonly language: string;
  readonly readme: string;
  problem(finding: Finding): void;
  note(finding: Finding): void;
  provide(provided: Provided): void;
  /** Tells the watchdog that the check goes on. */
  beat(): void;
}
