import { isWholeConflict, type Keep, keepSide, sidesOf } from './conflicts.ts';
import { withFile } from './history.ts';
import { type Notice, refuse } from './refusal.ts';
import type { Repository } from './repository.ts';

const MOST_CHARACTERS = 20_000;
// Comparing two texts takes time that grows with the square of their lines.
const MOST_LINES = 500;
const MOST_FILES = 30;
// The download must unpack on Windows too, which has names of its own and ignores letter case.
const FILE_NAME =
  /^(?!\.git$|(con|prn|aux|nul|com\d|lpt\d)(\.|$))[\p{L}\p{N}\u200c_.-]{0,59}[\p{L}\p{N}_]$/iu;

export const isSafeName = (name: string): boolean => FILE_NAME.test(name);

const textOf = ({ working }: Repository, file: string) =>
  working.get(file) ?? refuse('no-such-file', { file });

export function write(repository: Repository, file: string, text: string): undefined {
  const { working } = repository;
  if (!working.has(file)) {
    if (!isSafeName(file)) refuse('bad-file-name');
    const twin = [...working.keys()].find((name) => name.toLowerCase() === file.toLowerCase());
    if (twin) refuse('file-exists', { file: twin });
    if (working.size >= MOST_FILES) refuse('too-many-files', { most: MOST_FILES });
  }
  if (text.length > MOST_CHARACTERS || text.split('\n').length > MOST_LINES) {
    refuse('file-too-long', { lines: MOST_LINES, most: MOST_CHARACTERS });
  }
  repository.working = withFile(working, file, text);
}

export function create(repository: Repository, file: string): Notice {
  if (repository.working.has(file)) refuse('file-exists', { file });
  write(repository, file, '');
  return { key: 'created', params: { file } };
}

export function replace(repository: Repository, file: string, from: string, to: string): undefined {
  const text = textOf(repository, file);
  if (!text.includes(from)) refuse('no-such-text', { file, text: from });
  write(
    repository,
    file,
    text.replace(from, () => to),
  );
}

export function remove(repository: Repository, file: string): Notice {
  textOf(repository, file);
  repository.working = withFile(repository.working, file, undefined);
  return { key: 'deleted', params: { file } };
}

export function discard(repository: Repository, file: string): Notice {
  const { head, working, pending } = repository;
  if (pending) refuse('unfinished-merge');
  if (working.get(file) === head?.files.get(file)) refuse('nothing-changed');
  repository.working = withFile(working, file, head?.files.get(file));
  return { key: 'discarded', params: { file } };
}

export function resolve(repository: Repository, file: string, keep: Keep): Notice {
  const { pending, working } = repository;
  if (pending?.conflicts.includes(file) && isWholeConflict(repository, file) && keep !== 'both') {
    repository.working = withFile(working, file, sidesOf(repository, file)[keep]);
    repository.setPending({ ...pending, conflicts: pending.conflicts.filter((other) => other !== file) });
    return { key: 'side-kept', params: { file } };
  }
  const before = textOf(repository, file);
  const after = keepSide(before, keep);
  if (after === before) refuse('no-conflict', { file });
  repository.working = withFile(working, file, after);
  return { key: 'resolved', params: { file } };
}
