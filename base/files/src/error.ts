const FULL = 'The disk is full. Free some space, and try again.';
const REFUSED =
  'Another program has it open, or you may not write there. Close it, or choose another place, and try again.';
const NO_FOLDER = 'Its folder does not exist. Make the folder, or choose another place.';

const FIXES: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: 'It is larger than this disk allows. Choose another place.',
  EPERM: REFUSED,
  EACCES: REFUSED,
  EBUSY: REFUSED,
  EROFS: 'The disk is read-only. Choose another place.',
  ENOENT: NO_FOLDER,
  ENOTDIR: NO_FOLDER,
  EISDIR: 'A folder has that name. Choose another name.',
  EEXIST: 'It is there already. Choose another name.',
  ENAMETOOLONG: 'Its name is too long. Choose a shorter one.',
};

/** A file could not be written, and is as it was before. The message names it and says what to do. */
export class WriteError extends Error {
  override name = 'InputError';

  constructor(
    readonly file: string,
    /** The system's, such as `ENOSPC`. */
    readonly code: string,
    options?: ErrorOptions,
  ) {
    super(`${file} cannot be written (${code}). ${FIXES[code] ?? 'Check the disk, and try again.'}`, options);
  }
}

/** Turns the system's refusal into a `WriteError`. Anything else is a bug, and stays as it is. */
export function refusal(file: string, cause: unknown): unknown {
  const { code = '' } = cause as NodeJS.ErrnoException;
  return /^(E[A-Z\d]+|UNKNOWN)$/.test(code) ? new WriteError(file, code, { cause }) : cause;
}
