export { openSandbox } from './sandbox.ts';
export type { Fault, Limits, LogLine, Place, Result, Sandbox, SandboxSettings } from './types.ts';
