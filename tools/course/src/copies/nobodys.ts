import { digestOf, keyOf, type Memo } from '../cache/memo.ts';
import { keyOfFiles, type PackageFile } from '../read/files.ts';
import { looker } from './pictures/index.ts';
import { sampleFinder } from './samples.ts';
import { readStarters, type StarterRemover, starterRemover } from './starter.ts';
import { unpackStarters } from './starter-prints.ts';

/** What is nobody's work: the kit's starter code and samples, and the course's own starter. */
export interface Nobodys {
  starter: StarterRemover;
  findSamples: ReturnType<typeof sampleFinder>;
  /** The embedded pictures that were found to be the kit's. Every app's build has the same ones. */
  embedded: Set<string>;
}

/** A server scores one class again and again. */
let last: { key: string; nobodys: Nobodys } | undefined;
let lastPrints = { prints: '', digest: digestOf('') };

/** `key` stands for all of it. It is unpacked only when a version has to be read. */
export function findNobodys(prints: string, teachers: PackageFile[], memo: Memo) {
  if (memo.isOn && lastPrints.prints !== prints) lastPrints = { prints, digest: digestOf(prints) };
  const key = memo.isOn ? keyOf(lastPrints.digest, keyOfFiles(teachers)) : undefined;
  let nobodys = key && last?.key === key ? last.nobodys : undefined;

  async function open(): Promise<Nobodys> {
    if (nobodys) return nobodys;
    const kit = unpackStarters(prints);
    const own = await readStarters(teachers, looker(memo, memo.spoil));
    nobodys = {
      starter: starterRemover([...own, ...kit.filter(({ sample }) => !sample)]),
      findSamples: sampleFinder(kit.filter(({ sample }) => sample)),
      embedded: new Set(),
    };
    if (key && !memo.isSpoilt()) last = { key, nobodys };
    return nobodys;
  }
  return { key, open };
}
