/** The user's to mend. It is printed without a stack, so its message must say how. */
export class InputError extends Error {
  override name = 'InputError';
}
