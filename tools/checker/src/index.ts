export { checkPackage } from './check.ts';
export type { CheckSettings, Kind, Note, Problem, Provided, Report, TitledContract } from './report.ts';
export { formatReport } from './terminal.ts';
export { translateReport } from './words.ts';
