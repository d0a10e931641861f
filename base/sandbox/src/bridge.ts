import type { LogLine } from './types.ts';

export const URL_PARTS = [
  'href',
  'origin',
  'protocol',
  'username',
  'password',
  'host',
  'hostname',
  'port',
  'pathname',
  'search',
  'hash',
] as const;

/** Takes JSON and gives JSON, or an empty string for what it refuses. */
type Service = (json: string) => string;

/** All that code inside can ask of the outside. */
export interface Host {
  print(level: LogLine['level'], text: string): void;
  ask: Service;
  atob: Service;
  btoa: Service;
  /** From text to UTF-8 bytes, and from bytes to text. */
  encode: Service;
  decode: Service;
  /** From a query's text to its pairs, or back. */
  query: Service;
  /** The parts of a URL, after a change to some of them. */
  url: Service;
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
