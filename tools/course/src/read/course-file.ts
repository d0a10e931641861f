import { LANGUAGES } from '@manyhands/languages';
import { KIND_NAMES, kindsAt, USUAL_LEVELS } from '@manyhands/package-format';
import type { Course, Level } from '../model.ts';
import { phrase } from '../phrase.ts';
import { readMoment, readTimeZone, type Zone } from './dates.ts';
import { readSettings, type Setting } from './settings.ts';
import { asId, asTopic } from './typed.ts';

const TOPICS = ['git', 'modules', 'oop', 'callbacks', 'rest-args', 'engine'];

/** A teacher may name a kind of their own, but a slip for one of the kit's would leave a whole level unscored. */
function readKind(setting: Setting): string {
  const kind = asId(setting.text());
  const letters = (word: string) => [...new Set(word.replace(/s$/, ''))].sort().join('');
  const meant = KIND_NAMES.find((known) => letters(known) === letters(kind === 'engine' ? 'game' : kind));
  if (meant && meant !== kind) setting.fail(phrase('course.no-kind', { kind, meant }));
  return /^[a-z][a-z\d-]*$/.test(kind) ? kind : setting.choice(KIND_NAMES);
}

const DEFAULT_LEVELS: Level[] = Object.entries(USUAL_LEVELS).map(([id, level]) => ({
  id,
  ...level,
  kinds: kindsAt(id),
}));

function readLevel(entry: Setting, zone: Zone, earlier: Level[]): Level {
  const { id, rank, kinds, coding, opens, closes } = entry.fields(
    'id',
    'rank',
    'kinds',
    'coding',
    'opens',
    'closes',
  );
  if (!id || !rank || !kinds) {
    return entry.fail(phrase('course.level-fields'));
  }
  const listed = kinds.list().map(readKind);
  const level: Level = {
    id: id.text(),
    rank: rank.number(),
    kinds: listed,
    coding: coding
      ? ['true', 'yes'].includes(coding.choice(['true', 'false', 'yes', 'no']))
      : listed.some((kind) => kind !== 'art'),
    opens: opens?.as((text) => readMoment(text, zone, 'start')),
    closes: closes?.as((text) => readMoment(text, zone, 'end')),
  };
  if ((level.opens ?? -Infinity) >= (level.closes ?? Infinity)) {
    closes?.fail(phrase('course.closes-first', { id: level.id }));
  }
  for (const other of earlier) {
    if (asId(other.id) === asId(level.id)) id.fail(phrase('course.level-twice', { id: level.id }));
    const shared = other.kinds.find((kind) => listed.includes(kind));
    if (shared) kinds.fail(phrase('course.kind-twice', { kind: shared, id: other.id }));
  }
  return level;
}

function readPoints(setting: Setting | undefined): Course['points'] {
  const points = setting?.fields('unmodified', 'edited', 'git', 'pairFactor');
  const sides = (state: Setting | undefined, user: number, author: number) => {
    const given = state?.fields('user', 'author');
    return { user: given?.user?.number(-Infinity) ?? user, author: given?.author?.number() ?? author };
  };
  return {
    unmodified: sides(points?.unmodified, 1.5, 2),
    edited: sides(points?.edited, 0, 1),
    git: points?.git?.number() ?? 2,
    pairFactor: points?.pairFactor?.number() ?? 0.65,
  };
}

export function readCourseFile(file: string): Course {
  const top = readSettings(file).fields(
    'title',
    'language',
    'timeZone',
    'calendar',
    'points',
    'codingLevels',
    'usesPerLevel',
    'topics',
    'levels',
  );
  const zone: Zone = {
    timeZone: top.timeZone?.as(readTimeZone) ?? 'UTC',
    calendar: top.calendar?.choice(['gregorian', 'persian']) ?? 'gregorian',
  };
  const levels: Level[] = [];
  for (const entry of top.levels?.list() ?? []) {
    const level = readLevel(entry, zone, levels);
    if (!top.timeZone && (level.opens ?? level.closes) !== undefined) {
      entry.fail(phrase('course.no-zone'));
    }
    levels.push(level);
  }
  const limits = top.codingLevels?.fields('solo', 'pair');
  return {
    title: top.title?.text() ?? 'Manyhands',
    language: top.language?.choice(LANGUAGES) ?? 'en',
    ...zone,
    points: readPoints(top.points),
    codingLevels: { solo: limits?.solo?.number() ?? 1, pair: limits?.pair?.number() ?? 2 },
    usesPerLevel: top.usesPerLevel?.number(1) ?? 3,
    topics:
      top.topics
        ?.list()
        .flatMap((entry) => entry.text().split(/[,،]/).map(asTopic))
        .filter(Boolean) ?? TOPICS,
    levels: levels.length > 0 ? levels : DEFAULT_LEVELS,
  };
}
