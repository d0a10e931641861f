import { isObject } from './data.ts';

/** A soldier's power, and its distance from its own castle. */
export type ClassicSoldier = [power: number, distance: number];

export interface ClassicStatus {
  'first castle health': number;
  'first castle soldiers': ClassicSoldier[];
  'second castle health': number;
  'second castle soldiers': ClassicSoldier[];
}

/** The class contract: the three functions of a beginner's duel engine. It owns its time and coins. */
export interface ClassicEngine {
  get_status(): ClassicStatus;
  teach(team_id: string, soldier_id: string): boolean;
  /** The place is the distance from the first castle. */
  add_event?(callback: (place: number) => void, event_id: 'soldier died'): void;
}

const REQUIRED = ['get_status', 'teach'];

const hasAny = (value: unknown) => REQUIRED.some((name) => (value as Record<string, unknown>)?.[name]);

/** Finds the engine in a module: its exports, or what its default class, factory or object gives. */
export async function findClassicEngine(module: unknown): Promise<ClassicEngine> {
  let found = isObject(module) && !hasAny(module) ? (module.default ?? module) : module;
  if (typeof found === 'function' && !hasAny(found)) {
    // `new` suits classes, old constructors and most factories. Arrow and async functions have no prototype.
    found = await (found.prototype ? Reflect.construct(found, []) : found());
  }
  const missing = REQUIRED.filter((name) => typeof (found as Record<string, unknown>)?.[name] !== 'function');
  if (missing.length) {
    throw new TypeError(
      `The engine has no ${missing.join(' or ')} function. Check the spelling, and write "export function" or "export default class".`,
    );
  }
  return found as ClassicEngine;
}
