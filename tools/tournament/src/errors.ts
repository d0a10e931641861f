/** The user's to mend. The CLI prints it without a stack. */
export class InputError extends Error {
  override name = 'InputError';
}
