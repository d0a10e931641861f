import type { LogLine } from './types.ts';

/** All that code inside can ask of the outside. */
export interface Host {
  print(level: LogLine['level'], text: string): void;
  /** As `atob` and `btoa`, but the result is in JSON, which can carry any byte. */
  base64(way: 'atob' | 'btoa', json: string): string;
  /** The parts of a URL as JSON, or an empty string if it is none. */
  parseUrl(url: string, base: string): string;
}

/** What the outside calls inside. Only numbers and strings cross. */
export interface Guest {
  /** Starts to import a module and, given a name, to call that export. It answers as `poll` does. */
  begin(path: string, name?: string, args?: string): string;
  /** A `Settled` as JSON, or an empty string while what was begun goes on. */
  poll(): string;
  /** Sets how far `fire` may move the clock. */
  aim(until: number): void;
  /** Runs the first timer due by then and gives 1. If there is none, moves the clock there and gives 0. */
  fire(): number;
  now(): number;
  reset(): void;
  /** A `Thrown` as JSON. */
  explain(error: unknown): string;
}

export interface Thrown {
  readonly name?: string;
  readonly message: string;
  readonly stack?: string;
}

export type Settled = { readonly value?: unknown; readonly thrown?: Thrown };
