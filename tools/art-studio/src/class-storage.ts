// On a class's page each pack is a text in the student's locker, and its files go with it.

import { createTranslator } from '@manyhands/core';
import { chosenLanguage } from '@manyhands/page-kit';
import { type Keeping, type Locker, waitingFiles } from '@manyhands/page-kit/account';
import { clear, get, keys, setMany } from 'idb-keyval';
import { isEmpty, printOf } from './desk.ts';
import { messages } from './messages/index.ts';
import { type Listed, listed, type Storage } from './storage.ts';
import { joinLedgers } from './versions.ts';
import { newWork, randomId, titleOf, type Work } from './work.ts';

const STUDIO = 'manyhands:studio:';
const [PACK, OPEN, LEDGER] = [`${STUDIO}pack:`, `${STUDIO}open`, `${STUDIO}ledger`];

function parsed(text = '') {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

function store(locker: Locker, key: string, text: string) {
  if (!locker.set(key, text, key.startsWith(PACK) ? parsed(text).files : [])) throw new Error('No room.');
}

/** Of a pack that was changed in two places, theirs becomes a pack of its own. */
function merge(key: string, ours: string, theirs: string, locker: Locker): string {
  if (key === LEDGER) return JSON.stringify(joinLedgers(parsed(ours), parsed(theirs)));
  const [our, their] = [ours, theirs].map((text) => printOf({ ...parsed(text), left: 0 }));
  const id = randomId();
  if (key.startsWith(PACK) && our !== their)
    store(locker, PACK + id, JSON.stringify({ ...parsed(theirs), id, left: Date.now() }));
  return ours;
}

export const keeping: Keeping = {
  under: [STUDIO, 'manyhands:followed'],
  merge: (key, ours, ...rest) => (key.startsWith(STUDIO) ? merge(key, ours, ...rest) : undefined),
  nameOf(key, text) {
    if (!key.startsWith(PACK)) return undefined;
    const language = chosenLanguage();
    return titleOf(parsed(text), language) || createTranslator(language, messages)({ key: 'untitled' });
  },
};

export function openClassStorage(locker: Locker, signal: AbortSignal): Storage {
  const waiting = waitingFiles(locker.account);
  const known = new Map<string, Uint8Array>();
  const confirmed = new Set<string>();
  /** What the locker held when this tab last read or wrote it. */
  let seen = new Map<string, string | undefined>();
  /** The keys of the packs on this tab's desk. Only these can be deleted from here. */
  let shown: string[] = [];
  let isSaving = false;

  const texts = () =>
    new Map(
      locker.keys().flatMap((key) => (key.startsWith(STUDIO) ? [[key, locker.get(key)] as const] : [])),
    );
  locker.findFile = async (name) => known.get(name) ?? get(name, waiting).catch(() => undefined);

  function tidy() {
    if (isSaving || locker.unsent.length) return;
    for (const key of shown) for (const name of parsed(seen.get(key)).files ?? []) confirmed.add(name);
    clear(waiting).catch(() => {});
  }
  locker.watch(tidy, signal);
  tidy();

  async function withFiles(pack: Listed<Work>): Promise<Work | undefined> {
    if (pack.format !== 1 || !Array.isArray(pack.files)) return undefined;
    const files = await Promise.all(
      pack.files.map(async (name) => {
        const bytes = (await locker.findFile(name)) ?? (await locker.server.file(name));
        if (bytes) known.set(name, bytes);
        return [name, bytes];
      }),
    );
    return files.every(([, bytes]) => bytes) ? { ...pack, files: Object.fromEntries(files) } : undefined;
  }

  return {
    hasNews: () =>
      [...new Set([...seen.keys(), ...texts().keys()])].some((key) => seen.get(key) !== locker.get(key)),

    async load(isWanted) {
      const now = texts();
      const stored = [...now].filter(([key]) => key.startsWith(PACK));
      const read = await Promise.all(stored.map(([, text]) => withFiles(parsed(text))));
      if (!isWanted()) return {};
      const packs = read.flatMap((pack) => pack ?? []).sort((a, b) => (b.left ?? 0) - (a.left ?? 0));
      const work = packs.find(({ id }) => id === now.get(OPEN)) ?? packs[0] ?? newWork();
      const others = packs.filter((pack) => pack !== work && !isEmpty(pack));
      [seen, shown] = [now, [work, ...others].map(({ id }) => PACK + id)];
      tidy();
      return {
        kept: { desk: { work, others }, ledger: parsed(now.get(LEDGER)) },
        unreadable: !read.every(Boolean),
      };
    },

    async save({ desk: { work, others }, ledger }) {
      const packs = [work, ...others];
      const files = packs.flatMap((pack) => Object.entries(pack.files));
      for (const [name, bytes] of files) known.set(name, bytes);
      isSaving = true;
      try {
        const present = await keys(waiting);
        await setMany(
          files.filter(([name]) => !confirmed.has(name) && !present.includes(name)),
          waiting,
        );
      } finally {
        isSaving = false;
      }
      const wanted = new Map<string, string | undefined>(shown.map((key) => [key, undefined]));
      for (const pack of packs) wanted.set(PACK + pack.id, JSON.stringify(listed(pack)));
      wanted.set(OPEN, work.id).set(LEDGER, JSON.stringify(ledger));
      for (const [key, ours] of wanted) {
        if (ours === seen.get(key)) continue;
        const theirs = locker.get(key) === seen.get(key) ? undefined : locker.get(key);
        store(locker, key, ours && theirs ? merge(key, ours, theirs, locker) : (ours ?? theirs ?? ''));
        seen.set(key, ours);
      }
      shown = packs.map(({ id }) => PACK + id);
    },
  };
}
