import { InputError, phrasesOf } from '@manyhands/languages';
import { messages } from './messages/index.ts';

const FIXES: Record<string, keyof typeof messages.en> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'too-large',
  EPERM: 'refused',
  EACCES: 'refused',
  EBUSY: 'refused',
  EROFS: 'read-only',
  ENOENT: 'no-folder',
  ENOTDIR: 'no-folder',
  EISDIR: 'is-folder',
  EEXIST: 'exists',
  ENAMETOOLONG: 'long-name',
};

/** A file could not be written, and is as it was before. The message names it and says what to do. */
export class WriteError extends InputError {
  constructor(
    override readonly file: string,
    /** The system's, such as `ENOSPC`. */
    readonly code: string,
    options?: ErrorOptions,
  ) {
    const phrase = phrasesOf(messages);
    super(phrase('not-written', { file, code, fix: phrase(FIXES[code] ?? 'other') }), options);
  }
}

/** Turns the system's refusal into a `WriteError`. Anything else is a bug, and stays as it is. */
export function refusal(file: string, cause: unknown): unknown {
  const { code = '' } = cause as NodeJS.ErrnoException;
  return /^(E[A-Z\d]+|UNKNOWN)$/.test(code) ? new WriteError(file, code, { cause }) : cause;
}
