// One project is one file that grows, so a save is one write and one flush however many files it has.
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import { WriteError, writeWhole } from '@manyhands/files';
import { aboutOf, type Changes, type News, noteFile, type Save } from '@manyhands/project-store/format';
import { MEGABYTE } from '../limits.ts';
import { addLines, type Contents, noContents, type Place } from './contents.ts';
import { bytesOf, FORMAT, isSound, lineOf, type SaveLine } from './lines.ts';

/** Old contents are dropped once they take this much more than the present ones. */
const SLACK = MEGABYTE / 2;
const MOST_WRITERS = 200;

/** The file is not as the server left it, and must be read again. */
export class Altered extends Error {}

const saveLines = (head: SaveLine, kept: Buffer[], changes: Changes) =>
  Buffer.concat([
    lineOf({ ...head, files: kept.length + changes.length }),
    ...kept,
    ...changes.map(([path, bytes]) => lineOf({ path, size: bytes?.length }, bytes)),
  ]);

const unlessMissing = (error: NodeJS.ErrnoException) =>
  Promise.reject(error.code === 'ENOENT' ? new Altered() : error);

/** Its methods must not overlap. */
export class ProjectLog {
  #contents: Contents = noContents();

  constructor(readonly file: string) {}

  get last(): SaveLine {
    return this.#contents.last;
  }

  get revision(): string {
    return this.last.number ? `${this.last.number}.${this.last.save}` : '';
  }

  /** By path, the files that are there. */
  sizes(): Map<string, { length: number }> {
    return new Map(this.#present().map(([path, { size = 0 }]) => [path, { length: size }]));
  }

  /** The revision that a save made, if it has come before. */
  revisionAfter(save: string): string | undefined {
    const number = this.#contents.saves.get(save);
    return number ? `${number}.${save}` : undefined;
  }

  /** Reads the file. If it is damaged, it is copied aside and written again from all that can be read. */
  async load(): Promise<{ damaged?: string[]; aside?: string; isLater?: boolean }> {
    this.#contents = noContents();
    if (!existsSync(this.file)) return {};
    const content = await readFile(this.file);
    const { damaged, isLater } = addLines(this.#contents, content);
    if (!damaged) return { isLater };
    const aside = `${this.file}.${Date.now()}.damaged`;
    await writeWhole(aside, content, { mode: 0o600 });
    const number = this.last.number + 1;
    const head = { ...this.last, save: `repair-${randomBytes(6).toString('hex')}`, number, repaired: number };
    await this.#rewrite({ ...head, time: Date.now() }, [noteFile({ about: 'damage', paths: damaged })]);
    return { damaged, aside };
  }

  async news(since: string): Promise<{ head: News; changes: Changes }> {
    const { floor, places, last } = this.#contents;
    const number = Number.parseInt(since, 10) || 0;
    const isKnown = number >= floor && since === this.revisionAfter(since.slice(since.indexOf('.') + 1));
    const wanted = isKnown ? [...places].filter(([, place]) => place.number > number) : this.#present();
    const lines = await this.#read(wanted);
    const hasLost = !!number && !isKnown && (number >= floor || number < (last.repaired ?? 0));
    return {
      head: { revision: this.revision, isWhole: !isKnown, hasLost },
      changes: wanted.map(([path, { size }], at) => [
        path,
        size === undefined ? undefined : bytesOf(lines[at] as Buffer),
      ]),
    };
  }

  /** It is on the disk when this resolves. */
  async add({ id, isDeleted }: Save, changes: Changes): Promise<void> {
    const time = Date.now();
    const head = {
      ...this.last,
      ...aboutOf(new Map(changes).get('package.json')),
      format: FORMAT,
      save: id,
      number: this.last.number + 1,
      time,
      deleted: isDeleted ? time : undefined,
    };
    const { length } = this.#contents;
    const present = new Map(this.#present());
    for (const [path] of changes) present.delete(path);
    const needed = [...present.values()].reduce((sum, place) => sum + place.length, 0);
    const added = changes.reduce((sum, [, bytes]) => sum + (bytes?.length ?? 0), 0);
    if (length === 0 || length > 2 * (needed + added) + SLACK) await this.#rewrite(head, changes);
    else await this.#append(saveLines(head, [], changes));
  }

  #present(): [string, Place][] {
    return [...this.#contents.places].filter(([, { size }]) => size !== undefined);
  }

  async #read(places: [string, Place][]): Promise<Buffer[]> {
    if (places.length === 0) return [];
    const start = places.reduce((first, [, { at }]) => Math.min(first, at), Infinity);
    const content = Buffer.alloc(this.#contents.length - start);
    const handle = await open(this.file).catch(unlessMissing);
    await handle.read(content, 0, content.length, start).finally(() => handle.close());
    const lines = places.map(([, { at, length }]) => content.subarray(at - start, at - start + length));
    if (!lines.every(isSound)) throw new Altered();
    return lines;
  }

  async #rewrite(head: SaveLine, changes: Changes): Promise<void> {
    const changed = new Set(changes.map(([path]) => path));
    const kept = await this.#read(this.#present().filter(([path]) => !changed.has(path)));
    const byWriter = new Map([...this.#contents.saves].map((save) => [save[0].split('-')[0], save]));
    const earlier = [...byWriter.values()].sort((a, b) => a[1] - b[1]).slice(-MOST_WRITERS);
    const added = changes.filter(([, bytes]) => bytes);
    const content = saveLines({ ...head, earlier }, kept, added);
    await writeWhole(this.file, content, { mode: 0o600 });
    this.#contents = noContents();
    addLines(this.#contents, content);
  }

  /** `openLog` would keep the file open, and Windows could then not restore a backup. */
  async #append(content: Buffer): Promise<void> {
    const { length } = this.#contents;
    try {
      const handle = await open(this.file, 'r+').catch(unlessMissing);
      try {
        const { size } = await handle.stat();
        if (size < length) throw new Altered();
        if (size > length) await handle.truncate(length);
        for (let done = 0; done < content.length; )
          done += (await handle.write(content, done, content.length - done, length + done)).bytesWritten;
        await handle.datasync();
      } catch (error) {
        // A save that is refused must not turn up after a restart.
        if (!(error instanceof Altered)) await handle.truncate(length).catch(() => {});
        throw error;
      } finally {
        await handle.close();
      }
    } catch (cause) {
      const { code } = cause as NodeJS.ErrnoException;
      throw code ? new WriteError(this.file, code, { cause }) : cause;
    }
    addLines(this.#contents, content);
  }
}
