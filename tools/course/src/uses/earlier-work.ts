import type { Memo } from '../cache/memo.ts';
import { HashTable } from '../copies/hash-table.ts';
import { PictureIndex } from '../copies/pictures/index.ts';
import { isPicture, isSound, type Source } from './sources.ts';

/** The files that are the work itself, in a package of some kind. */
export function substanceOf(kind: string, sources: Source[], buildOnly: boolean): Source[] {
  return sources.filter(({ path, role, medium, loaded }) => {
    if (kind === 'art') return (isPicture(path) || isSound(path)) && role !== 'test' && role !== 'setup';
    if (role !== 'source' && !(buildOnly && role === 'built')) return false;
    return kind === 'tutorial' ? medium !== 'art' : (medium === 'code' && loaded) || medium === 'unread';
  });
}

/** A file that is not compared in parts weighs as much as this many tokens. */
const WHOLE_FILE = 100;

/** Remembers some work, to tell how much of other work is the same. */
export class EarlierWork {
  private readonly hashes = new Set<string>();
  private readonly clauses = new HashTable();
  private readonly pictures: PictureIndex<true>;

  constructor(memo: Memo) {
    this.pictures = new PictureIndex(memo);
  }

  add(sources: Source[]): void {
    for (const { file, print, look } of sources) {
      if (this.hashes.has(file.hash)) continue;
      this.hashes.add(file.hash);
      for (const detail of print.detail) this.clauses.set(detail, 1);
      if (look) this.pictures.add(look, true);
    }
  }

  /** Whether it is most of other work, both of that work's `own` files and of the `whole` with its starter code. */
  isMostOf(own: Source[], whole: Source[]): boolean {
    return [this.measure(own), this.measure(whole, true)].every(
      ({ same, all }) => same * 2 > all || all === 0,
    );
  }

  measure(sources: Source[], withStarter = false): { same: number; all: number } {
    const total = { same: 0, all: 0 };
    for (const { file, print, look, given, medium } of sources) {
      let [same, all] = [0, 0];
      for (let clause = 0; clause < print.length; clause++) {
        const size = given?.[clause] && !withStarter ? 0 : (print.size[clause] as number);
        all += size;
        if (this.clauses.get(print.detail[clause] as number)) same += size;
      }
      if (medium === 'art' || medium === 'unread') {
        const isKept =
          this.hashes.has(file.hash) || same * 2 > all || (look && this.pictures.search(look).length > 0);
        [same, all] = [isKept ? WHOLE_FILE : 0, WHOLE_FILE];
      }
      total.same += same;
      total.all += all;
    }
    return total;
  }
}
