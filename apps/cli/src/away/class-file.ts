// The class file that this computer goes by where there is no server.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type ClassFile, type Outlook, openClassFile } from '@manyhands/class-server/student';
import { writeWhole } from '@manyhands/files';
import { memoryFolder } from '../home.ts';
import { followClass, say, tell } from '../language.ts';
import type { Known } from '../points/types.ts';

const remembered = () => join(memoryFolder(), 'class.manyhands');

let opened: { file?: ClassFile; isNamed: boolean } | undefined;

/** For `--from`. The command asks no server, and later commands fall back on the file without being told. */
export async function useClassFile(path: string): Promise<void> {
  const file = openClassFile(path);
  opened = { file, isNamed: true };
  followClass(file.course.language);
  mkdirSync(memoryFolder(), { recursive: true, mode: 0o700 });
  await writeWhole(remembered(), file.bytes);
}

export const isFileNamed = (): boolean => !!opened?.isNamed;

function openRemembered(): ClassFile | undefined {
  try {
    return existsSync(remembered()) ? openClassFile(remembered()) : undefined;
  } catch (error) {
    return void console.error(tell(error));
  }
}

const isOneClass = (file: ClassFile, heard: Outlook) => file.course.title === heard.course.title;

/** The one that was named, or else the remembered one, unless the student has since signed in to another class. */
export function classFile(heard?: Outlook): ClassFile | undefined {
  opened ??= { file: openRemembered(), isNamed: false };
  const { file, isNamed } = opened;
  return file && (isNamed || !heard || isOneClass(file, heard)) ? file : undefined;
}

/** A class file knows no student, so what the server last said of the team still holds. The newer rules win. */
export function withClassFile(file: ClassFile, heard?: Known): Known {
  const { course, contracts, answers, teams, starter, starters, checks } = file;
  const rules = { course, contracts, starter, starters, checks };
  if (!heard || !isOneClass(file, heard)) {
    const nobody = {
      url: '',
      id: '',
      team: '',
      members: [],
      releases: [],
      uses: [],
      held: [],
      codedIn: [],
      verdicts: [],
    };
    return {
      ...nobody,
      ...rules,
      answers,
      teams,
      now: Date.now(),
      askedAt: Date.now(),
      isFresh: false,
      file,
    };
  }
  if (heard.now > file.time) return { ...heard, file };
  // The team may have been given more time.
  const levels = course.levels.map((level) => {
    const closes = heard.course.levels.find(({ id }) => id === level.id)?.closes ?? 0;
    return { ...level, closes: level.closes && Math.max(level.closes, closes) };
  });
  return {
    ...heard,
    ...rules,
    course: { ...course, levels },
    answers: [...answers, ...heard.answers],
    teams: { ...heard.teams, ...teams },
    file,
  };
}

export function aboutClassFile({ course, time }: ClassFile, language: string): string {
  const { title, timeZone, calendar } = course;
  const style = { dateStyle: 'medium', timeStyle: 'short', timeZone } as const;
  const inWords = new Intl.DateTimeFormat(language, {
    ...style,
    calendar: calendar === 'persian' ? calendar : 'gregory',
  });
  return say('away.by-file', { title, time: inWords.format(time) }).replace(/\p{Cc}/gu, ' ');
}
