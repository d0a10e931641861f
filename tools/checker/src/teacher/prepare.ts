import { runWatched } from '@manyhands/sandbox/node';
import { closest } from 'fastest-levenshtein';
import { type Finding, finding } from '../finding.ts';
import type { Problem } from '../report.ts';
import { wordsFor } from '../words.ts';
import { isPrivatePath, type TeachersCheck } from './types.ts';

export interface PreparedChecks {
  /** Those that load. */
  readonly checks: TeachersCheck[];
  /** For the teacher alone. `path` is that of the check, and `file` may be a helper of it. */
  readonly faults: (Problem & { readonly path: string })[];
}

/** What the thread finds of one check: the files that it needs, or why it does not load. */
export type Tried = Pick<TeachersCheck, 'files'> | { readonly fault: Finding };

const CHECK_FILE = /^checks\/(?:private\/)?([^/.]+)(?:\.[^/]+)?\.test\.[cm]?[jt]s$/i;
const LOOKS_LIKE_CHECK = /[._-](tests?|spec)\.[cm]?[jt]s(\.txt)?$/i;

/**
 * Finds the checks among the files of a class's `checks` folder, which are by their paths from the class folder, and
 * tries whether each loads. `kinds` are those of the course.
 */
export async function prepareChecks(
  files: Readonly<Record<string, string>>,
  { kinds, language = 'en' }: { kinds: readonly string[]; language?: string },
): Promise<PreparedChecks> {
  const prepared: PreparedChecks = { checks: [], faults: [] };
  const refuse = (path: string, fault: Finding) =>
    prepared.faults.push({ file: path, ...wordsFor(language)(fault), path });
  const waiting: TeachersCheck[] = [];
  for (const path of Object.keys(files).sort(
    (a, b) => +isPrivatePath(a) - +isPrivatePath(b) || (a < b ? -1 : 1),
  )) {
    const kind = CHECK_FILE.exec(path)?.[1]?.toLowerCase() ?? '';
    if (kinds.includes(kind)) waiting.push({ path, kind, isPrivate: isPrivatePath(path), files });
    else if (LOOKS_LIKE_CHECK.test(path)) {
      const name = `${closest(path.replace(/^.*\/|\..*$/g, ''), [...kinds])}.test.js`;
      refuse(path, finding('check-no-kind', { name, kinds: kinds.join(', ') }));
    }
  }

  while (waiting.length > 0) {
    function onNews(tried: Tried): void {
      const check = waiting.shift() as TeachersCheck;
      if ('fault' in tried) refuse(check.path, tried.fault);
      else prepared.checks.push({ ...check, files: tried.files });
    }
    const { hung } = await runWatched(new URL('./rehearsals.js', import.meta.url), waiting, { onNews });
    if (hung) onNews({ fault: finding('hung') });
  }
  return prepared;
}
