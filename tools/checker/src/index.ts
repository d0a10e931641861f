export { checkPackage } from './check.ts';
export { type Rules, rulesOf } from './classic/rules.ts';
export { describeChanges } from './classic/words.ts';
export { type ExtraAnswer, extrasOf, withAnswers } from './extras.ts';
export { type OwnTests, runOwnTests, type TestResult } from './own-tests/tests.ts';
export type {
  CheckSettings,
  Kind,
  NextStep,
  Note,
  Problem,
  Provided,
  Report,
  TitledContract,
} from './report.ts';
export { stepTitlesOf } from './steps/order.ts';
export { type PreparedChecks, prepareChecks } from './teacher/prepare.ts';
export type { TeachersCheck, Verdict } from './teacher/types.ts';
export { formatReport } from './terminal.ts';
export { translateReport, wordingOf } from './words.ts';
