import { readFileSync, statSync } from 'node:fs';
import { InputError, type Wording } from '@manyhands/languages';
import { type Contents, FORMAT, INDEX, pathOf } from '../class-file/contents.ts';
import { passes } from '../class-file/sieve.ts';
import { Refusal, reasonOf } from '../errors.ts';
import { isZip, listZip } from '../import/zip.ts';
import { LIMITS, MEGABYTE } from '../limits.ts';
import { phrase } from '../phrase.ts';
import { isRecord } from '../shelf/release.ts';

export interface ClassFile extends Contents {
  bytes: Buffer;
  /** Nothing if the file lacks that version. */
  tarball(name: string, version: string): Buffer | undefined;
  /** True of every scope that the class had, and of about one in a thousand others. */
  mayBeOurs(scope: string): boolean;
}

const isWhole = ({
  time,
  course,
  teams,
  scopes,
  contracts,
  answers,
  packages,
  versions,
}: Partial<Contents>) =>
  (!scopes || Array.isArray(scopes.marks)) &&
  typeof time === 'number' &&
  isRecord(teams) &&
  [course?.levels, contracts, answers, packages, versions].every(Array.isArray);

/** Reads what `manyhands class pack` wrote, or the gallery gave. All of it is tested, so that no fault shows later. */
export function openClassFile(file: string): ClassFile {
  const fault = (problem: Wording) => new InputError(problem, { file });
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw fault(phrase('class-file.missing'));
    const bytes = stats.isFile() && stats.size < 2 * LIMITS.download ? readFileSync(file) : Buffer.alloc(0);
    const entries = new Map(
      (isZip(bytes) ? listZip(bytes, LIMITS.classFileEntries) : []).map((one) => [one.path, one]),
    );
    const index = entries.get(INDEX);
    if (!index) throw fault(phrase('class-file.not-one'));
    const declared = [...entries.values()].reduce((sum, { size }) => sum + size, 0);
    if (declared > bytes.length + 200 * MEGABYTE) throw fault(phrase('class-file.damaged'));
    const { format, ...contents } = { ...JSON.parse(`${index.read()}`) };
    if (format > FORMAT) throw fault(phrase('class-file.later-format'));
    if (format !== FORMAT || !isWhole(contents)) throw fault(phrase('class-file.damaged'));
    for (const entry of entries.values()) entry.read();
    return {
      ...contents,
      bytes,
      tarball: (name, version) => entries.get(pathOf({ name, version }))?.read(),
      mayBeOurs: (scope) => !!contents.scopes && passes(contents.scopes, scope),
    };
  } catch (error) {
    if (error instanceof InputError) throw error;
    const isDamage = error instanceof Refusal || error instanceof SyntaxError;
    throw fault(
      isDamage ? phrase('class-file.damaged') : phrase('class-file.unreadable', { reason: reasonOf(error) }),
    );
  }
}
