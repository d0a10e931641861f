// All that core asks of its host. Browsers, workers and Node each have these, so no DOM or Node types are needed.
declare const console: { error(error: unknown): void };
declare const performance: { now(): number };
declare function setTimeout(callback: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;

export const report = (error: unknown): void => console.error(error);

export const hostTime = (): number => performance.now();

export function hostTimer(ms: number, callback: () => void): () => void {
  const timer = setTimeout(callback, ms);
  return () => clearTimeout(timer);
}
