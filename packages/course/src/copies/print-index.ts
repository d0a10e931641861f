import { mix, type Print, totalWeight } from './print.ts';

/** A fingerprint that more files than this have is an idiom, and points at nobody. */
const COMMON = 40;

/** Each clause alone, which survives junk, and each two neighbours, which survive changed literals. */
function forEachFingerprint(
  print: Print,
  weights: Int32Array,
  visit: (hash: number, weight: number) => void,
): void {
  for (let i = 0; i < print.length; i++) {
    const weight = weights[i] as number;
    if (weight === 0) continue;
    if (weight >= 5) visit(print.detail[i] as number, weight);
    const both = weight + (print.size[i + 1] ?? -Infinity);
    if (both >= 10) visit(mix(mix(1, print.shape[i] as number), print.shape[i + 1] as number), both / 2);
  }
}

/** An inverted index, so that a file is compared with a few likely originals and not with every other file. */
export function createIndex<Item extends { print: Print }>() {
  const items: { item: Item; weight: number }[] = [];
  // Postings are linked lists in flat arrays, which take a fraction of the memory of an array each.
  const heads = new Map<number, number>();
  const [owners, next, counts] = [[], [], []] as [number[], number[], number[]];

  return {
    add(item: Item): void {
      const id = items.push({ item, weight: totalWeight(item.print) }) - 1;
      forEachFingerprint(item.print, item.print.weight, (hash) => {
        const head = heads.get(hash) ?? -1;
        const count = head < 0 ? 0 : (counts[head] as number);
        if (count > COMMON || (head >= 0 && owners[head] === id)) return;
        heads.set(hash, owners.push(id) - 1);
        next.push(head);
        counts.push(count + 1);
      });
    },

    /** The likeliest originals first. */
    search(print: Print): Item[] {
      const scores = new Map<number, number>();
      const asked = new Set<number>();
      forEachFingerprint(print, print.size, (hash, weight) => {
        const head = heads.get(hash);
        if (head === undefined || (counts[head] as number) > COMMON || asked.has(hash)) return;
        asked.add(hash);
        const share = weight / Math.sqrt(counts[head] as number);
        for (let at = head; at >= 0; at = next[at] as number) {
          const id = owners[at] as number;
          scores.set(id, (scores.get(id) ?? 0) + share);
        }
      });
      return [...scores]
        .flatMap(([id, score]) => {
          const { item, weight } = items[id] as (typeof items)[number];
          return score >= Math.max(10, Math.min(weight * 0.15, 70))
            ? [{ id, item, rank: score / Math.sqrt(weight) }]
            : [];
        })
        .sort((a, b) => b.rank - a.rank || a.id - b.id)
        .map(({ item }) => item);
    },
  };
}
