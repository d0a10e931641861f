/** Art that is missing spoils the look, not the game. */
export function reportUnloaded(kind: 'picture' | 'sound', src: string): void {
  // A data URL can run to megabytes.
  console.warn(
    `The ${kind} ${String(src).slice(0, 200)} could not be loaded. Check its src in the art pack.`,
  );
}
