import type { Scores } from '../rules/apply-rules.ts';

/** The key of what a ranking says under it about held submissions, if there are any. */
export function heldNotes({ submissions }: Scores): string[] {
  const held = submissions.filter(({ heldBy }) => heldBy.length > 0);
  if (held.length === 0) return [];
  return [held.every(({ upheld }) => upheld) ? 'upheld-note' : 'held-note'];
}
