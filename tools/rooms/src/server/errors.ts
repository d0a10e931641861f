/** The host's to mend. Its message says how. */
export class InputError extends Error {
  override name = 'InputError';
}
