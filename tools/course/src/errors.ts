/** A fault in one of the teacher's own files. Its message names the file, the place and the mend. */
export class InputError extends Error {
  override name = 'InputError';

  constructor(file: string, line: number | undefined, problem: string) {
    super(`${file}${line ? `, line ${line}` : ''}: ${problem}`);
  }
}

/** Why a value or a submission cannot be read, for a caller that knows where it stands. */
export class Refusal extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Gives a refusal its place. */
export function at<T>(file: string, line: number | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new InputError(file, line, error.message) : error;
  }
}
