import type { Contract } from '@manyhands/core';
import { translatorFor } from '../words.ts';
import { changesBetween, rulesOf } from './rules.ts';

/** What a contract changes in the one before it, a sentence each. With none before it, that is the standard one. */
export const describeChanges = (before: Contract | undefined, after: Contract, language = 'en'): string[] =>
  changesBetween(rulesOf(before), rulesOf(after)).map((change) => translatorFor(language)(change));
