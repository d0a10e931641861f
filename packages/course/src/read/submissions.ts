import { compare, groupBy } from '../lists.ts';
import type { ClassFacts, Entry, Level, Notes, Receipt } from '../model.ts';
import { windowFor } from '../rules/windows.ts';
import { writeMoment } from './dates.ts';
import { scopeOf } from './manifest.ts';
import type { Upload } from './uploads.ts';

export interface Submission extends Entry {
  /** The version that counts. */
  upload: Upload;
  /** Every version in the class folder, that one included. */
  versions: Upload[];
  /** Oldest first. */
  receipts: Receipt[];
}

type Setup = Omit<ClassFacts, 'submissions'>;

/** A release comes after its own pre-releases. */
const newestFirst = (a: Upload, b: Upload) => {
  const key = ({ manifest: { version } }: Upload) => (version.includes('-') ? version : `${version}z`);
  return key(b).localeCompare(key(a), 'en', { numeric: true });
};

/** A folder shows its source and its history, so it is preferred to a tarball of the same version. */
const isPacked = (upload: Upload) => /\.(tgz|tar\.gz)(\/|$)/i.test(upload.place);

/** Whether one is the other, or a packed part of it. */
export function sameContents(a: Upload, b: Upload): boolean {
  const hashes = new Map(a.files.map((file) => [file.path, file.hash]));
  const shared = b.files.filter((file) => file.path !== 'package.json' && hashes.has(file.path));
  const comparable = shared.length > 0 || isPacked(a) !== isPacked(b);
  return comparable && shared.every((file) => hashes.get(file.path) === file.hash);
}

function placeUpload({ manifest }: Upload, teams: Map<string, string>, levels: Level[]) {
  const scope = scopeOf(manifest.name);
  const team = teams.get(scope ?? '');
  const level = levels.find(({ kinds }) => kinds.includes(manifest.kind ?? ''));
  if (!scope)
    return 'In package.json, "name" must look like "@sara/engine", with a roster id or a team id after the @.';
  if (!team)
    return `"${scope}" is no id or team on the roster. Correct "name" in package.json, or the roster.`;
  if (level) return { team, level };
  const kinds = levels.flatMap((level) => level.kinds).join(', ');
  return `package.json needs "manyhands": { "kind": "…" }, with one of: ${kinds}.`;
}

/** Makes one submission of each package's versions. */
export function chooseSubmissions(
  uploads: Upload[],
  receipts: Receipt[],
  setup: Setup,
  notes: Notes,
): Submission[] {
  const teams = new Map(
    setup.students.flatMap(({ id, team }) => [id, team].map((scope) => [scope, team] as const)),
  );
  const receiptsOf = groupBy(receipts, (receipt) => receipt.package);
  const placed = uploads.flatMap((upload) => {
    const { place, manifest } = upload;
    if (scopeOf(manifest.name) === 'manyhands') return [];
    const result = placeUpload(upload, teams, setup.course.levels);
    if (typeof result !== 'string') return [{ upload, ...result }];
    const text = { key: 'broken-submission', params: { place, reason: result } };
    notes.findings.push({ rule: 'broken-submission', package: manifest.name || place, text });
    return [];
  });

  const submissions = [...groupBy(placed, ({ upload }) => upload.manifest.name)].map(
    ([name, found]): Submission => {
      const scope = scopeOf(name) ?? '';
      const away = ({ place }: Upload) => !(place.split('/')[1] ?? '').toLowerCase().includes(scope);
      const depth = ({ place }: Upload) => place.split('/').length;
      found.sort(
        ({ upload: a }, { upload: b }) =>
          newestFirst(a, b) || +away(a) - +away(b) || +isPacked(a) - +isPacked(b) || depth(a) - depth(b),
      );
      const own: Receipt[] = receiptsOf.get(name) ?? [];
      const { opens, closes } = windowFor(found[0].level, found[0].team, setup.rulings);
      const inWindow = own.filter(({ time }) => opens <= time && time <= closes);
      const counted = inWindow.at(-1) ?? own.at(-1);
      const foundFor = ({ version }: Receipt) =>
        found.find(({ upload }) => upload.manifest.version === version);
      const { upload, team, level } = [...own, ...inWindow].map(foundFor).findLast(Boolean) ?? found[0];
      const { version, kind = '', topic } = upload.manifest;

      if (counted && counted.version !== version) {
        notes.warnings.push({
          code: 'other-version',
          params: { package: name, counted: counted.version, version },
        });
      }
      const late = inWindow.length > 0 ? own.filter(({ time }) => time > closes) : [];
      for (const { version: ignored, time } of late) {
        // With the counted version missing, the late one may be the very one that was read.
        if (ignored === version && counted?.version !== version) continue;
        notes.warnings.push({
          code: ignored === version ? 'late-again' : 'late-version',
          params: { package: name, version, ignored, time: writeMoment(time, setup.course) },
        });
      }
      const versions = found
        .map((other) => other.upload)
        .filter((other) => {
          if (other === upload || other.manifest.version !== version || sameContents(upload, other))
            return true;
          const text = { key: 'duplicate-package', params: { place: upload.place, other: other.place } };
          notes.findings.push({ rule: 'duplicate-package', package: name, text });
          return false;
        });
      for (const { path, text = '' } of upload.files) {
        const isOwnPackage =
          /(?<!\.tgz)\/package\.json$/.test(path) &&
          /"manyhands"/.test(text) &&
          RegExp(`"name":\\s*"@${scope}/`).test(text);
        if (isOwnPackage) notes.warnings.push({ code: 'nested-package', params: { package: name, path } });
      }
      for (const path of upload.refusedLinks) {
        notes.findings.push({
          rule: 'refused-link',
          package: name,
          text: { key: 'refused-link', params: { path } },
        });
      }
      for (const params of upload.refusedTarballs) {
        notes.findings.push({
          rule: 'refused-link',
          package: name,
          text: { key: 'refused-tarball', params },
        });
      }
      const entry = { name, version, place: upload.place, team, level, kind, topic, received: counted?.time };
      const entered = (inWindow[0] ?? own[0])?.time;
      return { ...entry, entered, committers: [], upload, versions, receipts: own };
    },
  );

  const names = new Set([...uploads.map(({ manifest }) => manifest.name)]);
  for (const name of receiptsOf.keys()) {
    if (!names.has(name) && scopeOf(name) !== 'manyhands')
      notes.warnings.push({ code: 'not-in-folder', params: { package: name } });
  }
  return submissions.sort((a, b) => compare(a.name, b.name));
}
