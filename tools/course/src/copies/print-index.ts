import { HashTable, IntList } from './hash-table.ts';
import { kindOf, SIGN } from './marks.ts';
import { GRAM, gramAt, mix, type Print, totalWeight } from './print.ts';

/** A fingerprint that more files than this have is an idiom, and points at nobody. */
const COMMON = 40;
const GRAM_WEIGHT = 10;
const BIT_WORDS = 1 << 16;

const wordOf = (hash: number) => (hash >>> 5) & (BIT_WORDS - 1);

/**
 * Each clause alone, which survives junk, and each two neighbours, which survive changed literals.
 * Also a quarter of the rows of marks, which survive a minifier.
 * Fills the list with a hash and then a weight for each.
 */
function listFingerprints(print: Print, weights: Int32Array, list: IntList): void {
  const { length, shape, detail, size, marks, markStart } = print;
  list.length = 0;
  for (let i = 0; i < length; i++) {
    const weight = weights[i] as number;
    if (weight >= 5) {
      list.push(detail[i] as number);
      list.push(weight);
    }
    const both = weight > 0 && i + 1 < length ? weight + (size[i + 1] as number) : 0;
    if (both >= 10) {
      list.push(mix(mix(1, shape[i] as number), shape[i + 1] as number));
      list.push(both >> 1);
    }
    const end = weight > 0 ? Math.min(markStart[i + 1] as number, marks.length - GRAM + 1) : 0;
    for (let at = markStart[i] as number; at < end; at++) {
      if (kindOf(marks[at] as number) === SIGN) continue;
      const gram = gramAt(marks, at);
      if (gram >>> 30 !== 0) continue;
      list.push(gram);
      list.push(GRAM_WEIGHT);
    }
  }
}

/** An inverted index, so that a file is compared with a few likely originals and not with every other file. */
export class PrintIndex<Item extends { print: Print }> {
  private readonly items: Item[] = [];
  /** By item, in flat lists, since a search touches thousands. Scores are 0 between searches. */
  private readonly weights = new IntList();
  private readonly scores = new IntList();
  /** Each fingerprint has a linked list of postings: an item, the next posting, how many follow, and the last search that began at it. */
  private readonly heads = new HashTable();
  private readonly postings = new IntList();
  private readonly fingerprints = new IntList();
  /** A bit for each fingerprint. Most of a bundle's are turned away by these, which are few enough to be quick to reach. */
  private readonly bits = new Int32Array(BIT_WORDS);
  private searches = 0;

  constructor() {
    // Place 0 stands for the end of a list.
    for (const blank of [-1, 0, 0, 0]) this.postings.push(blank);
  }

  add(item: Item): void {
    const { heads, postings, fingerprints, bits } = this;
    const id = this.items.push(item) - 1;
    this.weights.push(totalWeight(item.print));
    this.scores.push(0);
    listFingerprints(item.print, item.print.weight, fingerprints);
    for (let at = 0; at < fingerprints.length; at += 2) {
      const hash = fingerprints.values[at] as number;
      const head = heads.get(hash);
      const count = postings.values[head + 2] as number;
      if (count > COMMON || postings.values[head] === id) continue;
      heads.set(hash, postings.length);
      postings.push(id);
      postings.push(head);
      postings.push(count + 1);
      postings.push(0);
      bits[wordOf(hash)] = (bits[wordOf(hash)] as number) | (1 << hash);
    }
  }

  /** The likeliest originals first. */
  search(print: Print): Item[] {
    const { items, fingerprints, bits } = this;
    const postings = this.postings.values;
    const scores = this.scores.values;
    const touched: number[] = [];
    if (items.length === 0) return [];
    const search = ++this.searches;
    listFingerprints(print, print.size, fingerprints);
    for (let at = 0; at < fingerprints.length; at += 2) {
      const hash = fingerprints.values[at] as number;
      if ((((bits[wordOf(hash)] as number) >>> hash) & 1) === 0) continue;
      const head = this.heads.get(hash);
      const count = postings[head + 2] as number;
      if (count === 0 || count > COMMON || postings[head + 3] === search) continue;
      postings[head + 3] = search;
      const share = Math.ceil((fingerprints.values[at + 1] as number) / Math.sqrt(count));
      for (let posting = head; posting > 0; posting = postings[posting + 1] as number) {
        const id = postings[posting] as number;
        if (scores[id] === 0) touched.push(id);
        scores[id] = (scores[id] as number) + share;
      }
    }
    const likely: { item: Item; rank: number }[] = [];
    for (const id of touched) {
      const weight = this.weights.values[id] as number;
      const score = scores[id] as number;
      scores[id] = 0;
      if (score >= Math.max(14, Math.min(weight * 0.2, 70)))
        likely.push({ item: items[id] as Item, rank: score / Math.sqrt(weight) });
    }
    return likely.sort((a, b) => b.rank - a.rank).map(({ item }) => item);
  }
}
