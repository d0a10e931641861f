import type { Notes } from '../model.ts';
import { findingOn } from '../rules/docket.ts';

/** Notes a finding that changes no points, whatever the teacher says of it. */
export function raise(notes: Notes, ...finding: Parameters<typeof findingOn>): void {
  notes.findings.push(findingOn(...finding));
}
