import { posix } from 'node:path';
import { isKit, scopeOf } from '@manyhands/package-format';
import { keyOf, type Memo } from '../cache/memo.ts';
import { groupBy } from '../lists.ts';
import type { Evidence, Link, Notes } from '../model.ts';
import type { ClassFolder } from '../read/class-folder.ts';
import { keyOfFiles } from '../read/files.ts';
import { raise } from '../read/notes.ts';
import type { Submission } from '../read/submissions.ts';
import { NO_LEVEL, type Version } from '../read/versions.ts';
import type { Site } from './computed.ts';
import { findCopyingScript, findScriptEdits } from './edit-scripts.ts';
import { leavesOf } from './entries.ts';
import { excerptOf } from './excerpts.ts';
import { followUse } from './for-show.ts';
import {
  codeOf,
  type Games,
  isTargetOf,
  type KitSlots,
  misfitOfBot,
  misfitOfPack,
  ownCodeOf,
} from './game-fit.ts';
import { type InstallSettings, readInstallSettings } from './install-settings.ts';
import { BUILD_RECORD, BUNDLE } from './locks.ts';
import { isMisplaced } from './misplaced.ts';
import { unusualUse } from './plain-use.ts';
import { findRedirects } from './redirects.ts';
import { createResolver, firstEdit, type Resolved } from './resolve.ts';
import type { Source } from './sources.ts';
import { lineFinder } from './tokens.ts';
import { whichVersion } from './which-version.ts';

/** A repository or a web address, whose code can be changed after the deadline. */
const ELSEWHERE = /^(git[\w+]*[:@]|(https?|bitbucket|gist):|[\w-]+\/[\w.-]+(#|$))/i;

const isStylesheet = ({ upload: { manifest } }: Version) =>
  /\.s?css$/.test(leavesOf(manifest.json.exports ?? manifest.json.main)[0] ?? '');

const keyOfVersion = ({ upload }: Version) => keyOfFiles(upload.files);

export function dependencyFinder(
  { everything, students }: ClassFolder,
  notes: Notes,
  kitSlots: KitSlots,
  memo: Memo,
) {
  const submissionOf = new Map(
    everything.flatMap((one) => one.versions.map((version) => [version, one] as const)),
  );
  const versions = [...submissionOf.keys()].filter(({ level }) => level !== NO_LEVEL);
  const byName = groupBy(versions, ({ name }) => name);
  const teams = new Map(
    students.flatMap(({ id, team }) => [id, team].map((scope) => [scope, team] as const)),
  );
  const resolve = createResolver(versions);
  const named = new Map<Version, string[]>();

  /** Every version of the games among some packages, and of the games that those are built on. */
  function gamesAmong(names: string[]): Version[] {
    const found = new Set(names);
    const games = (name: string) => byName.get(name)?.filter(({ kind }) => kind === 'game') ?? [];
    for (const name of found) for (const other of games(name).flatMap(namesOf)) found.add(other);
    return [...found].flatMap(games);
  }

  /** What changes the files that are installed under `key`, by the path that shows it. */
  function editsOf(
    user: Version,
    key: string,
    spec: string,
    resolved: Resolved,
    name: string,
    settings: InstallSettings,
  ) {
    const all = byName.get(name) ?? [];
    const edits = new Map<string, Evidence['kind']>();
    /** Differences that the author may have made, by handing in other contents under the same number. */
    const doubts = new Map<string, Evidence['kind']>();
    const changed = resolved.files && firstEdit(resolved.files, all);
    const cameLater = all.some(
      ({ number, receipts }) =>
        number === resolved.range && (receipts.at(-1) ?? 0) > (user.receipts.at(-1) ?? Infinity),
    );
    if (changed) {
      const path = posix.join(spec.replace(/^\w+:/, '').replace(/^[*^~\d].*/, name), changed.path);
      (cameLater ? doubts : edits).set(path, 'override');
    }
    for (const { kind, target, path, base, spec } of settings.alterations) {
      // An override of `$name` only repeats the dependency.
      if ((target !== key && target !== name) || spec.startsWith('$')) continue;
      const instead = kind === 'override' ? resolve(user.upload, name, spec, base) : {};
      const same = instead.files ? !firstEdit(instead.files, all) : instead.name === name;
      // A lockfile repeats what the manifest says.
      if (!same && ![...edits.values()].includes(kind)) edits.set(path, kind);
    }
    const built = settings.built.get(name) ?? settings.built.get(key);
    // Hashes prove nothing against a version that is not in the folder.
    const authors = all
      .filter(({ number }) => number === built?.version)
      .flatMap(({ upload }) => upload.files);
    const isForeign = (hash: unknown) => authors.length > 0 && !authors.some((file) => file.hash === hash);
    if (built?.hashes.some(isForeign)) doubts.set(BUILD_RECORD, 'edited-build');
    return { edits, doubts, isBuiltEdited: built?.edited === true };
  }

  function settingsOf({ upload }: Version): InstallSettings {
    const places = memo.isOn
      ? [upload, upload.workspace].map((one) => one && [one.place, keyOfFiles(one.files)])
      : [];
    return memo.recall(memo.isOn ? keyOf('settings', places) : undefined, () => readInstallSettings(upload));
  }

  /**
   * A submission's dependencies on the class's packages. `sites` are where its loaded files import something, and
   * `readingKey` stands for those and for the `sources`.
   */
  function linksOf(
    user: Submission,
    sources: Source[],
    sites: Map<string, Site>,
    readingKey?: string,
  ): Link[] {
    const { counted, name: own } = user;
    const recall = <T>(asked: () => unknown[], make: () => T) =>
      memo.recall(readingKey && keyOf(readingKey, asked()), make);
    const settings = settingsOf(counted);
    const scriptEdits = findScriptEdits(counted.upload);
    const cite = (kind: Evidence['kind'], path: string, line?: number): Evidence => ({
      kind,
      package: own,
      version: counted.number,
      path,
      line,
    });
    const citeSite = ({ source, offset }: Site) =>
      cite('import', source.path, lineFinder(source.text ?? '')(offset));
    const linkTo = (version: Version) => ({
      user,
      used: submissionOf.get(version) as Submission,
      version: version.number,
      topic: version.upload.manifest.topic,
    });
    for (const path of settings.unreadable) raise(notes, 'unread-file', own, { path }, 'unreadable-file');

    let isIncomplete = false;
    const declared = [...counted.upload.manifest.dependencies].flatMap(([typedKey, spec]) => {
      const key = typedKey.toLowerCase();
      const resolved = resolve(counted.upload, key, spec);
      const locked = settings.locked.get(typedKey);
      const name = resolved.name ?? locked?.name ?? key;
      const all = byName.get(name);
      if (!all && (teams.get(scopeOf(name)) ?? user.team) !== user.team) {
        raise(notes, 'missing-dependency', own, { of: name });
        isIncomplete = true;
      }
      const importer = sites.get(key)?.source;
      if (!all && !resolved.name && !isKit(key) && ELSEWHERE.test(spec) && importer?.role === 'source')
        importer.beyond ??= spec;
      const pinned = settings.built.get(name)?.version ?? locked?.version;
      return all
        ? [{ key, spec, resolved, name, version: whichVersion(all, counted, resolved.range, pinned) }]
        : [];
    });

    let games: Games | undefined;
    function misfitOf(version: Version): Pick<Link, 'idle' | 'token'> {
      if (version.kind !== 'art' && version.kind !== 'bot') return {};
      const played = gamesAmong(declared.map(({ name }) => name));
      const targets = version.kind === 'bot' ? gamesAmong(namesOf(version)) : [];
      const isPlayed = targets.map((game) => played.includes(game));
      return recall(
        () => ['misfit', [version, ...played].map(keyOfVersion), isPlayed, isIncomplete],
        () => {
          games ??= { own: ownCodeOf(sources), theirs: played.flatMap(codeOf), isIncomplete };
          return version.kind === 'art'
            ? misfitOfPack(version, games, kitSlots)
            : misfitOfBot(version, games, targets, played);
        },
      );
    }

    /** Whether a use is only for show, and the offsets that it was followed through, by the place of their file. */
    function follow(key: string, version: Version, isCode: boolean) {
      const isApp = counted.kind === 'app';
      const { isForShow, trail = [] } = isStylesheet(version)
        ? {}
        : followUse(key, isApp, sources, codeOf(version).join('\n'), version.kind);
      const isToken = isCode && (isForShow || (isApp && isMisplaced(key, version, sources)));
      const byPlace = (found: Iterable<[Source, number[]]>) =>
        [...found].map(([source, offsets]) => [sources.indexOf(source), offsets] as const);
      const isRead = isCode ? !isToken : isApp && isStylesheet(version);
      const unusual = isRead ? unusualUse(key, isApp, version.kind, sources) : [];
      return { isToken, trail: byPlace(trail), unusual: byPlace(unusual) };
    }

    const links = declared.map(({ key, spec, resolved, name, version }): Link => {
      const { edits, doubts, isBuiltEdited } = editsOf(counted, key, spec, resolved, name, settings);
      const scripts = scriptEdits(key, () => codeOf(version));
      for (const { path } of scripts.filter(({ sure }) => sure)) edits.set(path, 'script');
      if (isBuiltEdited && edits.size === 0) edits.set(BUILD_RECORD, 'edited-build');
      const site = sites.get(key);
      const isFollow = version.kind === 'tutorial';
      const copying = site || isFollow || edits.size > 0 ? undefined : findCopyingScript(counted.upload, key);
      const reference =
        isFollow || (site && isStylesheet(version)) ? 'real' : copying ? 'unknown' : site?.reference;
      const redirects = isFollow ? [] : findRedirects(counted, key, byName.get(name) ?? []);
      const misfit = reference && reference !== 'none' ? misfitOf(version) : {};
      const isCode = reference === 'real' && !isFollow && !isStylesheet(version);
      const followed =
        (reference === 'real' && !isFollow) || reference === 'token'
          ? recall(
              () => ['follow', key, keyOfVersion(version), isCode],
              () => follow(key, version, isCode),
            )
          : undefined;
      const excerpts = (followed?.trail ?? []).map(([place, offsets]) =>
        excerptOf(
          counted,
          (sources[place] as Source).file,
          offsets.flatMap((at) => [at, at + 1]),
        ),
      );
      const isToken = reference === 'token' || followed?.isToken;
      const odd = (followed?.unusual ?? []).map(([place, spans]) =>
        excerptOf(counted, (sources[place] as Source).file, spans),
      );
      return {
        ...linkTo(version),
        kind: 'dependency',
        unusual:
          site && odd.length > 0 ? { ...citeSite(site), kind: 'use', of: name, excerpts: odd } : undefined,
        state: edits.size > 0 ? 'edited' : 'unmodified',
        evidence: [
          ...(isFollow ? [cite('follow', 'package.json')] : site ? [{ ...citeSite(site), excerpts }] : []),
          ...(copying ? [cite('copying', copying)] : []),
          ...[...edits].map(([path, kind]) => cite(kind, path)),
        ],
        idle: !reference ? 'never-imported' : reference === 'none' ? 'never-used' : misfit.idle,
        token: copying
          ? 'copied-in'
          : isToken
            ? 'token-use'
            : reference === 'unknown'
              ? 'unknown-use'
              : misfit.token,
        isTarget: !reference && isTargetOf(counted, key, () => gamesAmong([name])),
        taken: structuredClone(site?.taken),
        suspicions: [
          ...[...(isFollow ? [] : doubts)].map(([path, kind]) => cite(kind, path)),
          ...scripts.filter(({ sure }) => !sure && !isFollow).map(({ path }) => cite('script', path)),
          ...redirects.map((path) => cite('override', path)),
          ...(settings.isBundleChanged && !isFollow ? [cite('changed-build', BUNDLE)] : []),
        ],
      };
    });

    const listed = new Set([...counted.upload.manifest.dependencies.keys()].map((key) => key.toLowerCase()));
    for (const [name, site] of sites) {
      const all = listed.has(name) || site.source.role === 'built' ? undefined : byName.get(name);
      if (all)
        links.push({
          ...linkTo(whichVersion(all, counted)),
          kind: 'undeclared-import',
          state: 'unmodified',
          evidence: [citeSite(site)],
        });
    }
    return links;
  }

  /** The names of all that a version depends on. */
  function namesOf(version: Version): string[] {
    const { upload } = version;
    const names =
      named.get(version) ??
      [...upload.manifest.dependencies].map(
        ([key, spec]) => resolve(upload, key.toLowerCase(), spec).name ?? key,
      );
    named.set(version, names);
    return names;
  }

  return { linksOf, namesOf };
}
