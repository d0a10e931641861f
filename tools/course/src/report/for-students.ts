import type { Finding, FindingRule } from '../model.ts';

/** What is only about the teacher's own files. */
const HOUSEKEEPING: FindingRule[] = [
  'no-receipt',
  'zip-time',
  'duplicate-package',
  'missing-package',
  'unsure-version',
  'lone-member',
];

/** Whether a finding's team is told of it. A suspicion of copying is for the teacher's eyes alone, and so is what was dismissed. */
export const isForStudents = ({ rule, ruling, holds }: Finding): boolean =>
  ruling
    ? ruling.action === 'confirm' && (holds === true || !HOUSEKEEPING.includes(rule))
    : rule !== 'possible-copy' && !HOUSEKEEPING.includes(rule);
