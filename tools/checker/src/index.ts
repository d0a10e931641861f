export { checkPackage } from './check.ts';
export { translateReport } from './messages/index.ts';
export type { CheckSettings, Kind, Note, Problem, Provided, Report } from './report.ts';
export { formatReport } from './terminal.ts';
