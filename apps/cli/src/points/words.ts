import { createTranslator, type Params } from '@manyhands/core';
import type { Known } from './known.ts';
import { en } from './messages/en.ts';
import { fa } from './messages/fa.ts';
import { he } from './messages/he.ts';

export type Language = 'en' | 'fa' | 'he';

export interface Words {
  language: Language;
  say(key: keyof typeof en, params?: Params): string;
}

/** In the language that was asked for, or else the class's, or else this computer's. */
export function wordsFor(asked: Language | undefined, known?: Known): Words {
  const own = /^(fa|he)\b/.exec(Intl.DateTimeFormat().resolvedOptions().locale)?.[1] as Language | undefined;
  const language = asked ?? known?.course.language ?? own ?? 'en';
  const translate = createTranslator(language, { en, fa, he });
  // Unseen direction marks would be copied along with a command or an email.
  return { language, say: (key, params) => translate({ key, params }).replace(/[\u2066-\u2069]/g, '') };
}
