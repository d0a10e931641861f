import { type Params, textDirection } from '@manyhands/core';
import type { ComponentChildren } from 'preact';
import type { Lesson, Prose, Track } from '../format/model.ts';
import type { Progress } from '../page/progress.ts';
import type { Runner } from '../page/runner.ts';
import type { Source } from '../page/source.ts';
import type { Place } from '../page/work.ts';
import type { PlayerSettings } from '../settings.ts';

export type Say = (key: string, params?: Params) => string;

/** What every part of the page is given. */
export interface Player {
  settings: PlayerSettings;
  progress: Progress;
  runner: Runner;
  /** Asks again whose the work with no account is, if there is any. */
  askAgain?: () => void;
  source: Source;
  /** The reader's choice. It may be one that only the tutorial has. */
  language: string;
  say: Say;
}

/** What the parts of an open lesson are given. */
export interface Open<Type extends Lesson['type'] = Lesson['type']> {
  player: Player;
  track: Track;
  lesson: Lesson & { type: Type };
  place: Place;
  prose: Prose;
  /** Shows some of the lesson's own Markdown. */
  write(text: string): ComponentChildren;
  /** What to show once the lesson is passed. */
  passed: ComponentChildren;
}

export const placeOf = ({ source }: Player, { topic }: Track, lesson: string): Place => ({
  package: source.name,
  topic,
  lesson,
});

export const passedLessons = (player: Player, track: Track): string[] =>
  track.lessons.filter((lesson) => player.progress.of(placeOf(player, track, lesson)).passed);

export const linkTo = ({ topic }: Track, lesson: string): string =>
  `#${encodeURIComponent(topic)}/${encodeURIComponent(lesson)}`;

/** The attributes of an element that holds a track's own words. */
export function voiceOf({ language }: Player, { languages }: Track) {
  const lang = languages.includes(language) ? language : (languages[0] ?? 'en');
  return { lang, dir: textDirection(lang) };
}
