import { checkPackage, prepareChecks } from '@manyhands/checker';
import { packageOf } from './packages.ts';

export const HEAD = `import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, describe, it, mock, suite, test } from 'node:test';
`;

export const prepare = (files, language = 'en') =>
  prepareChecks(files, { kinds: ['filter', 'game'], language });

/** Checks a package of the kind `filter`. A string stands for the one public check, after its usual imports. */
export async function judge(given, code, settings = {}) {
  const { checks, faults } = await prepare(
    typeof given === 'string' ? { 'checks/filter.test.js': HEAD + given } : given,
  );
  if (faults.length > 0) throw new Error(JSON.stringify(faults));
  return checkPackage(packageOf('filter', code), { kinds: ['filter'], checks, ...settings });
}

export const outcomes = ({ verdicts = [] }) =>
  Object.fromEntries(verdicts.map(({ name, outcome }) => [name, outcome]));
