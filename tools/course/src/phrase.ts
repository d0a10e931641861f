import type { Phrase } from '@manyhands/languages';
import { messages } from './messages/index.ts';

/** A phrase that is a `Text` too, so that a finding can quote it. */
export interface Reason extends Phrase {
  readonly params?: Readonly<Record<string, Reason | string | number>>;
}

export const phrase = (key: keyof typeof messages.en, params?: Reason['params']): Reason => ({
  catalogue: messages,
  key,
  params,
});
