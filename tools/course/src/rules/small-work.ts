import type { Entry, Evidence, Finding, OwnWork } from '../model.ts';
import { amountOf } from '../uses/own-work.ts';
import type { Use } from './allowed-uses.ts';
import { findingOn } from './docket.ts';

/** With fewer forms of statement than this, a teacher reads the whole work in a minute. Repeating a line adds none. */
const SMALL = 20;
const LESSONS_SHOWN = 3;

/** The code that a team wrote, for the teacher to read. `copies` are the files that surely hold a copy. */
export function ownLines({ name, version }: Entry, own: OwnWork, copies: Set<string>): Evidence[] {
  const excerpts = own.files.flatMap(({ path, excerpt, spans = [], copiedSpans = [] }) => {
    const shared = Int32Array.from(copies.has(path) ? spans : [...spans, ...copiedSpans]);
    return excerpt && shared.length > 0 ? { ...excerpt, shared } : [];
  });
  const path = excerpts.map((excerpt) => excerpt.path).join(', ');
  return excerpts.length > 0 ? [{ kind: 'own', package: name, version, path, excerpts }] : [];
}

/** No reading of code tells whether it was worth writing. So small work is shown, with how it uses the work of others. */
export function smallWork(entry: Entry, own: OwnWork, copies: Set<string>, uses: Use[]): Finding | undefined {
  const forms = own.files.reduce((sum, file) => sum + (file.forms ?? 0), 0);
  if (own.unit !== 'statements' || forms >= SMALL) return;
  const imports = uses
    .filter(({ parts }) => parts.some(({ user }) => user === entry))
    .flatMap(({ parts }) => parts)
    .flatMap(({ user, used, evidence }) =>
      user === entry
        ? evidence
            .filter(({ excerpts }) => excerpts?.length)
            .map((item) => ({ ...item, kind: 'use' as const, of: used.name }))
        : [],
    );
  const evidence = [...ownLines(entry, own, copies), ...imports];
  return evidence.length > 0
    ? { ...findingOn('small-work', entry.name, { amount: amountOf(own, copies) }), evidence }
    : undefined;
}

/** Nor does any reading tell a lesson from text that was found elsewhere. So some lines of each tutorial are shown. */
export function tutorialToRead(
  { name, version, topic = '' }: Entry,
  { files, lessons }: OwnWork,
  amount: number,
): Finding | undefined {
  if (!lessons) return;
  const excerpts = files
    .toSorted((a, b) => b.amount - a.amount)
    .flatMap(({ path, excerpt, amount }) => {
      const spans = lessons.files.find((file) => file.path === path)?.spans;
      return excerpt && spans && amount > 0 ? { ...excerpt, shared: Int32Array.from(spans) } : [];
    })
    .slice(0, LESSONS_SHOWN);
  const path = excerpts.map((excerpt) => excerpt.path).join(', ');
  const key = lessons.hasCode ? 'read.tutorial' : 'read.no-code';
  return {
    ...findingOn('thin-tutorial', name, { topic, amount }, key),
    evidence: excerpts.length > 0 ? [{ kind: 'lessons', package: name, version, path, excerpts }] : [],
  };
}
