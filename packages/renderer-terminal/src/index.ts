export type { Ending } from './host.ts';
export { type Terminal, type TerminalSettings, terminalRenderer } from './terminal.ts';
