import { digestOf, keyOf, NO_MEMO } from '../../cache/memo.ts';
import { AlteredIndex, roughOutline } from './altered.ts';
import { BluntedIndex } from './blunted.ts';
import { guess, type Picture, picturesOf } from './guesses.ts';
import { factsOf, isBlank, type Look } from './look.ts';
import { keepRows, type Rows, rowsOf } from './prepared.ts';
import { compareLooks, TELLING, type Verdict } from './verdict.ts';

export interface PictureMatch<Item> extends Verdict {
  item: Item;
}

/** How many guesses get a close look. */
const MAX_CLOSE = 21;
const SPRITES_TRIED = 4;
/** The letters of a word stand apart as sprites do, and anyone may use the same font. */
const TELLING_SPRITE = 12;

const rank = ({ certainty, percent }: Verdict) => (certainty === 'sure' ? 1000 : 0) + percent;
const isTelling = ({ isSprite, look }: Picture) => !isSprite || factsOf(look).detail >= TELLING_SPRITE;

/** Does ahead of time the slow part of adding a look to an index. `keepRows` takes the result. */
export function prepareRows(look: Look): Rows {
  picturesOf(look);
  roughOutline(look);
  return rowsOf(look);
}

interface Entry<Item> {
  id: number;
  key: string;
  look: Look;
  items: Item[];
}

/** Finds pictures that were resized, mirrored, turned, cropped or converted. Hashes pick the few that are compared. */
export class PictureIndex<Item> {
  /** Equal looks share an entry, so that many of one picture cannot crowd out another. */
  private readonly entries = new Map<string, Entry<Item>>();
  /** Their hashes are not worked out until something is searched for. */
  private readonly waiting: Entry<Item>[] = [];
  private readonly pictures: Picture[] = [];
  private readonly blunted = new BluntedIndex<Entry<Item>>();
  private readonly altered = new AlteredIndex<Entry<Item>>();
  private readonly owners: Entry<Item>[] = [];
  private readonly byId: Entry<Item>[] = [];
  /** Stands for all the looks that were added, in their order. */
  private state = '';

  constructor(private readonly memo = NO_MEMO) {}

  add(look: Look, item: Item): void {
    if (isBlank(look)) return;
    const key = digestOf(look);
    const entry = this.entries.get(key) ?? { id: this.entries.size, key, look, items: [] };
    if (entry.items.push(item) > 1) return;
    this.entries.set(key, entry);
    this.byId.push(entry);
    this.waiting.push(entry);
    this.state = digestOf(this.state + key);
  }

  /** The best first, and of equals the one that was added first. */
  search(look: Look): PictureMatch<Item>[] {
    if (isBlank(look) || this.entries.size === 0) return [];
    const key = this.memo.isOn ? keyOf('pictures', this.state, digestOf(look)) : undefined;
    return this.memo
      .recall(key, () => this.compare(look))
      .flatMap(([id, verdict]) => (this.byId[id] as Entry<Item>).items.map((item) => ({ item, ...verdict })));
  }

  private compare(look: Look): [id: number, Verdict][] {
    const { memo } = this;
    for (const entry of this.waiting.splice(0)) {
      if (memo.isOn)
        keepRows(
          entry.look,
          memo.recall(keyOf('rows', entry.key), () => prepareRows(entry.look)),
        );
      if (factsOf(entry.look).detail >= TELLING)
        for (const index of [this.altered, this.blunted]) index.add(entry.look, entry);
      for (const picture of picturesOf(entry.look).filter(isTelling)) {
        this.pictures.push(picture);
        this.owners.push(entry);
      }
    }
    const [whole, ...sprites] = picturesOf(look);
    const verdicts = this.find(whole as Picture);
    const isFound = [...verdicts.values()].some(({ certainty }) => certainty === 'sure');
    for (const [entry, verdict] of isFound ? [] : this.findSprites(sprites)) verdicts.set(entry, verdict);
    const mayBeAltered =
      ![...verdicts.values()].some(({ isSame, certainty }) => isSame || certainty === 'sure') &&
      factsOf(look).detail >= TELLING;
    for (const { item, percent } of mayBeAltered ? this.altered.search(look) : [])
      if (percent > (verdicts.get(item)?.percent ?? 0))
        verdicts.set(item, { certainty: 'possible', percent, isSame: false });
    for (const { item, percent } of verdicts.size === 0 ? this.blunted.search(look) : [])
      verdicts.set(item, { certainty: 'possible', percent, isSame: false });
    return [...verdicts]
      .sort((a, b) => rank(b[1]) - rank(a[1]) || a[0].id - b[0].id)
      .map(([{ id }, verdict]) => [id, verdict]);
  }

  private find(ours: Picture, closeLooks = MAX_CLOSE): Map<Entry<Item>, Verdict> {
    const verdicts = new Map<Entry<Item>, Verdict>();
    let [tried, farthest] = [0, 1];
    for (const { id, inner, outer, turn, window, ground, distance } of guess(ours, this.pictures)) {
      const entry = this.owners[id] as Entry<Item>;
      const known = verdicts.get(entry);
      if (known?.certainty === 'sure') continue;
      if (++tried > closeLooks || distance > farthest) break;
      const verdict = compareLooks([inner.look, outer.look], turn, window, ground);
      if (!verdict) continue;
      if (verdict.certainty === 'sure') farthest = Math.min(farthest, 2 * distance + 0.015);
      // A whole sheet comes before another that only has the same sprite in it.
      if (this.pictures[id]?.isSprite)
        verdict.percent = Math.floor(verdict.percent / picturesOf(entry.look).length);
      if (!known || rank(verdict) > rank(known)) verdicts.set(entry, verdict);
    }
    return verdicts;
  }

  /** A sheet that was cut or laid out anew is a copy if half of its sprites are. */
  private findSprites(sprites: Picture[]): [Entry<Item>, Verdict][] {
    const count = Math.min(sprites.length, SPRITES_TRIED);
    const votes = new Map<Entry<Item>, number>();
    let missed = 0;
    for (let at = 0; at < count && missed * 2 <= count; at++) {
      const sprite = sprites[Math.floor(((at + 0.5) * sprites.length) / count)] as Picture;
      const found = isTelling(sprite) ? [...this.find(sprite, MAX_CLOSE / 3)] : [];
      const sure = found.filter(([, { certainty }]) => certainty === 'sure');
      for (const [entry] of sure) votes.set(entry, (votes.get(entry) ?? 0) + 1);
      if (sure.length === 0) missed++;
    }
    if (missed * 2 > count || count - missed < 2) return [];
    return [...votes].map(([entry, found]) => [
      entry,
      { certainty: 'sure', percent: Math.floor((100 * found) / count), isSame: missed * 2 < count },
    ]);
  }
}
