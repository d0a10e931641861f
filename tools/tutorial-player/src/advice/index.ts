export { tokensOf } from '../code/tokens.ts';
export type { Advice } from '../run/report.ts';
export { PYTHON_METHODS } from './python.ts';
export { adviceOnName } from './running.ts';
export { adviceOnSyntax } from './syntax.ts';
