import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  chooseLanguage,
  findLanguage,
  type Language,
  messageOf,
  phrasesOf,
  withoutIsolates,
} from '@manyhands/languages';
import { memoryFolder } from './home.ts';
import { messages } from './messages/index.ts';

/** Read before the command line is parsed, since its help and its errors are in that language too. */
export const askedLanguage = findLanguage(/\0--language[\0=]([^\0]+)/.exec(process.argv.join('\0'))?.[1]);

function languageIn(file: string, pattern: RegExp): string | undefined {
  try {
    return pattern.exec(readFileSync(file, 'utf8'))?.[1];
  } catch {
    return undefined;
  }
}

/** It only glances at course.yaml, so that a fault in that very file is told in the class's language. */
export const languageOfClass = (folder: string): string | undefined =>
  ['course.yaml', 'course.yml']
    .map((name) => languageIn(join(folder, name), /^\W?language *: *\W?(\w+)/im))
    .find(Boolean);

const ofSignedInClass = () => languageIn(join(memoryFolder(), 'outlook.json'), /"language":"(\w+)"/);

/** The one that was asked for, or else the class's, or else this computer's. */
export let language: Language = chooseLanguage(askedLanguage, languageOfClass('.'), ofSignedInClass());

let wanted = askedLanguage;

export function followClass(classLanguage: string | undefined): void {
  language = chooseLanguage(wanted, classLanguage, language);
}

/** A program that reads the output gets the same words on every computer. */
export function speakToProgram(): void {
  wanted ??= 'en';
  language = wanted;
}

export const phrase = phrasesOf(messages);

/** Says a phrase or an error. Unseen direction marks would be copied along with a command or an email. */
export const tell = (wording: unknown): string => withoutIsolates(messageOf(wording, language));

export const say: (...what: Parameters<typeof phrase>) => string = (key, params) => tell(phrase(key, params));
