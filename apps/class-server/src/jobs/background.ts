import { hash } from 'node:crypto';
import { statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AnnouncedContract } from '@manyhands/course/folder';
import type { Language, Wording } from '@manyhands/languages';
import { isKit } from '@manyhands/package-format';
import { createScorer } from '../desk/jobs/scorer.ts';
import { reasonOf } from '../errors.ts';
import type { Trial } from '../forecast/trial-class.ts';
import type { ClassroomOptions } from '../options.ts';
import { phrase } from '../phrase.ts';
import type { Release } from '../shelf/release.ts';
import type { Shelf } from '../shelf/shelf.ts';
import { dataFolder, openCache } from '../storage.ts';
import { coalesce } from '../tasks.ts';
import type { Check, Terms } from './check.ts';
import { mayHaveGames, openGameStore } from './game-store.ts';
import type { PlayedBy } from './games.ts';
import { integritiesOf, readNeeds, withNeeds } from './needs.ts';
import { createProcesses } from './processes.ts';
import type { Standings } from './score.ts';

/** Scoring may go on for this long with no rest, so that a few publishes in a row are each scored at once. */
const SPURT_MS = 10_000;

/** Scores and checks in processes of their own, so that neither can hold up a publish or bring the server down. */
export function createBackground(
  {
    folder,
    starterPrints,
    encoding,
    kitChecks = {},
    log,
  }: Omit<ClassroomOptions, 'log'> & { log(message: Wording): void },
  shelf: Shelf,
  receipts: { has(name: string, version: string): boolean },
  course: {
    language(): string;
    hasStudents(): boolean;
    contractsOf(release: Release): AnnouncedContract[];
    laterContractsOf(release: Release): AnnouncedContract[];
    /** `stamp` stands for the rest, which may be long. */
    projectOf(release: Release): Terms & { stamp: string };
    onChecked(): void;
  },
) {
  const stopping = new AbortController();
  const { run, killAll } = createProcesses(stopping.signal);
  const report = (what: Wording) => (error: unknown) => {
    if (!stopping.signal.aborted) log([what, ' ', reasonOf(error)]);
  };

  const cache = join(dataFolder(folder, 'cache'), 'scoring');
  const scorer = createScorer(folder, { encoding, starterPrints, cache });
  /** By this time, scoring will have rested for as long as it has worked. */
  let evenAt = 0;
  let standings: (Standings & { scored: Set<string> }) | undefined;
  let rested: Promise<void> | undefined;
  /** Of the class as it was at the last `wake`. Nothing if it cannot be scored. */
  let fresh: Promise<typeof standings> = Promise.resolve(undefined);
  const score = coalesce(
    async () => {
      if (!course.hasStudents()) return undefined;
      const start = performance.now();
      // Until a version has its receipt, scoring may count an earlier one.
      const received = shelf.published().filter(({ name, version }) => receipts.has(name, version));
      try {
        const result = await scorer.ask('standings');
        standings = { ...result, scored: new Set(received.map(({ integrity }) => integrity)) };
        return standings;
      } catch (error) {
        return void report(phrase('log.not-scored'))(error);
      } finally {
        // In the long run, scoring takes about half of one core, however busy the class is.
        const now = performance.now();
        evenAt = Math.max(evenAt + now - start, now) + Math.min(now - start, SPURT_MS / 2);
        const ms = evenAt - now - SPURT_MS;
        rested = ms > 0 ? sleep(ms, undefined, { signal: stopping.signal }).catch(() => {}) : undefined;
      }
    },
    () => rested,
  );

  // Another copy of the checker may judge otherwise.
  const { ctimeMs } = statSync(createRequire(import.meta.url).resolve('@manyhands/checker'));
  const checks = openCache<Check | null>(join(dataFolder(folder, 'cache'), 'checks.json'), String(ctimeMs));
  /** What the class asks of a package. It is checked again when this changes. */
  const termsOf = (release: Release): Terms => ({
    contracts: course.contractsOf(release),
    later: course.laterContractsOf(release),
  });
  const keyOf = (release: Release) =>
    hash(
      'sha1',
      JSON.stringify([integritiesOf(shelf, release), termsOf(release), course.projectOf(release).stamp]),
    );
  const failed = new Set<string>();
  for (const release of shelf.names().filter(isKit).flatMap(shelf.versionsOf)) {
    const known = kitChecks[integritiesOf(shelf, release).join()];
    if (known !== undefined) checks.entries.set(keyOf(release), known);
  }

  const games = openGameStore(dataFolder(folder, 'cache'), String(ctimeMs));
  async function pack(release: Release, scratch: string, needs: Map<string, Buffer>, played: PlayedBy) {
    const settings = {
      out: games.folder,
      language: course.language(),
      ...played,
    };
    const found = await run('games', scratch, await release.read(), needs, settings).catch(
      report(phrase('log.not-checked', { name: release.name })),
    );
    stopping.signal.throwIfAborted();
    return found ?? [];
  }

  /** An engine's buttons and prices must be those of the contract that it really keeps, in an app too. */
  function playedBy(release: Release, checked: Check | null): PlayedBy {
    const keptBy = (one: Release, { keeps }: Partial<Check>) =>
      keeps ? [{ ...keeps, title: '' }] : course.contractsOf(one);
    const engines = [...withNeeds(shelf, release).values()].slice(1).flatMap((one) => {
      const found = checks.entries.get(keyOf(one));
      const isEngine = found?.provides.some(({ role }) => role === 'engine');
      return found && isEngine && !isKit(one.name) ? [[one.name, keptBy(one, found)]] : [];
    });
    return { contracts: keptBy(release, checked ?? {}), engines: Object.fromEntries(engines) };
  }

  /** Out of turn, and in a folder of its own, since a server may be checking beside it. */
  async function checkNow(release: Release): Promise<Check | null> {
    const key = keyOf(release);
    if (failed.has(key) || checks.entries.has(key)) return checks.entries.get(key) ?? null;
    const scratch = await mkdtemp(join(tmpdir(), 'manyhands-check-'));
    try {
      const terms = { ...termsOf(release), ...course.projectOf(release) };
      checks.entries.set(
        key,
        await run('check', scratch, await release.read(), await readNeeds(shelf, release), terms),
      );
      checks.save();
    } catch (error) {
      report(phrase('log.not-checked', { name: release.name }))(error);
    }
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
    return checks.entries.get(key) ?? null;
  }

  const isLookedAt = (release: Release) =>
    checks.entries.has(keyOf(release)) && games.isCurrent(release, keyOf(release));
  const check = coalesce(async () => {
    for (;;) {
      // Students' packages come first, the longest waiting at the front.
      const [next] = shelf
        .names()
        .flatMap((name) => shelf.latest(name) ?? [])
        .filter((release) => release.kind && !isLookedAt(release) && !failed.has(keyOf(release)))
        .sort((a, b) => +isKit(a.name) - +isKit(b.name) || (a.time ?? 0) - (b.time ?? 0));
      if (!next || stopping.signal.aborted) return;
      const [key, terms] = [keyOf(next), { ...termsOf(next), ...course.projectOf(next) }];
      const scratch = dataFolder(folder, 'incoming', 'check');
      try {
        const needs = await readNeeds(shelf, next);
        const checked = await run('check', scratch, await next.read(), needs, terms);
        const played = playedBy(next, checked);
        // Node remembers what it found at a path, and the process may have packed another package before.
        if (!games.isCurrent(next, key))
          await games.set(
            next.name,
            key,
            mayHaveGames(next) ? await pack(next, join(scratch, key.slice(0, 8)), needs, played) : [],
          );
        checks.entries.set(key, checked);
        checks.save();
      } catch (error) {
        failed.add(key);
        report(phrase('log.not-checked', { name: next.name }))(error);
      }
      await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
  });

  return {
    scorer,
    standings: () => standings,
    /** Whether the standings take a published version into account. */
    isScored: ({ integrity }: Release) => standings?.scored.has(integrity) ?? false,
    freshStandings: () => fresh,
    /** Undefined while it waits, and null if it cannot be checked here. */
    checkOf: (release: Release) => (failed.has(keyOf(release)) ? null : checks.entries.get(keyOf(release))),
    checkNow,
    foresee: (trial: Trial, language: Language) => run('foresee', trial, { language, starterPrints }),
    gamesOf: (name: string) => (shelf.latest(name) ? games.of(name) : []),
    gameFile: (hash: string, ending: 'json' | 'svg') => join(games.folder, `${hash}.${ending}`),
    wake(): void {
      fresh = score();
      check()
        .then(course.onChecked)
        .catch(report(phrase('log.checks-stopped')));
    },
    async collect(): Promise<void> {
      const packed = dataFolder(folder, 'cache', 'collected');
      const found = await run('collect', folder, packed).catch(report(phrase('log.not-collected')));
      for (const fault of found?.faults ?? []) log(fault);
      if (found) await shelf.inTurn(() => shelf.setCollected(found.tarballs));
    },
    async stop(): Promise<void> {
      stopping.abort();
      await Promise.all([killAll(), scorer.close()]);
      await check().catch(() => {});
    },
  };
}
