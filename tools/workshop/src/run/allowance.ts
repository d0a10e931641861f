/** Says yes `atOnce` times, and then `perSecond` times in each second. */
export function allowance(atOnce: number, perSecond: number): () => boolean {
  // An engine's worker replaces the clock.
  const now = performance.now.bind(performance);
  let [left, last] = [atOnce, now()];
  return () => {
    const time = now();
    left = Math.min(atOnce, left + ((time - last) / 1000) * perSecond);
    last = time;
    if (left < 1) return false;
    left--;
    return true;
  };
}
