import { closeSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { openPack, type Pack, type Row, readEntry, startPack } from './pack-file.ts';

/** A class that needs more is scored partly from its files. */
const MAX_BYTES = 2 ** 30;
const MAX_PACKS = 32;
/** What a run did not ask for may be wanted again, such as the look of a picture in the next version of its pack. */
const SPARE_BYTES = 16 * 2 ** 20;
const SPARE_ENTRY = 64 * 1024;
/** A pack that nobody has added to for this long was left by a run that was killed. */
const ABANDONED_MS = 10 * 60_000;
const OURS = /^\d+-[\da-f]{12}\.(pack|tmp)$/;

function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/**
 * Bytes by key, in a folder. Each run that has something new adds one file and changes none, so several may use the
 * folder at once, and it may be deleted at any time. Gives nothing if the folder cannot be made.
 * What `read` gives lasts only until it is called again.
 */
export function openPacks(folder: string, build: string) {
  attempt(() => mkdirSync(folder, { recursive: true, mode: 0o700 }));
  const names = attempt(() => readdirSync(folder).filter((name) => OURS.test(name)));
  if (!names) return;
  const remove = (file: string) => attempt(() => rmSync(file));
  const packs = names.sort().flatMap((name) => {
    const file = join(folder, name);
    const pack = name.endsWith('.pack') ? openPack(file, build) : undefined;
    const isInUse = () =>
      name.endsWith('.tmp') && attempt(() => Date.now() - statSync(file).mtimeMs < ABANDONED_MS);
    if (!pack && !isInUse()) remove(file);
    return pack ?? [];
  });
  const entries = new Map<string, [Pack, Row]>();
  for (const pack of packs) for (const row of pack.rows) entries.set(row[0], [pack, row]);
  const used = new Set<Row>();
  let usedBytes = 0;
  let fresh: ReturnType<typeof startPack> | undefined;
  let canWrite = true;

  function read(key: string): Buffer | undefined {
    const entry = entries.get(key);
    const bytes = entry && readEntry(...entry);
    if (!bytes) return void entries.delete(key);
    if (!used.has(entry[1])) usedBytes += bytes.length;
    used.add(entry[1]);
    return bytes;
  }

  function write(key: string, bytes: Buffer): void {
    if (!canWrite || usedBytes + bytes.length > MAX_BYTES) return;
    try {
      fresh ??= startPack(folder, build);
      const row = fresh.add(key, bytes);
      entries.set(key, [fresh.pack, row]);
      used.add(row);
      usedBytes += bytes.length;
    } catch {
      canWrite = false;
    }
  }

  /** Moves what is worth keeping into the new pack, once the old ones are many or mostly out of date. */
  function save(): void {
    const oldBytes = packs.flatMap(({ rows }) => rows).reduce((sum, row) => sum + row[2], 0);
    const isUntidy = packs.length >= MAX_PACKS || oldBytes > 1.5 * usedBytes + 2 * SPARE_BYTES;
    if (isUntidy) fresh ??= startPack(folder, build);
    let spare = SPARE_BYTES;
    for (const [key, [pack, row]] of isUntidy ? [...entries].reverse() : []) {
      if (pack === fresh?.pack || (!used.has(row) && row[2] > Math.min(spare, SPARE_ENTRY))) continue;
      if (!used.has(row)) spare -= row[2];
      const bytes = readEntry(pack, row);
      if (bytes) fresh?.add(key, bytes);
    }
    fresh?.finish();
    if (isUntidy) for (const { file } of packs) remove(file);
  }

  return {
    read,
    write,
    close(isSaved: boolean): void {
      if (isSaved && canWrite) attempt(save);
      canWrite = false;
      entries.clear();
      attempt(() => fresh?.close());
      for (const { descriptor } of packs.splice(0)) closeSync(descriptor);
      fresh = undefined;
    },
  };
}
