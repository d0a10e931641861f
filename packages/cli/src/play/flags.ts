export interface Flags {
  players?: string;
  rules?: string;
  board?: string;
  seed?: string;
  language: string;
  pace?: number;
  plain?: boolean;
  save?: string;
  resume?: string;
  demo?: boolean;
}

/** The user's to mend. It is printed without a stack. */
export class InputError extends Error {
  override name = 'InputError';
}
