import { createTranslator, type Params } from '@manyhands/core';
import { chooseLanguage, type Language } from '@manyhands/languages';
import type { en } from '../messages/en.ts';
import { messages } from '../messages/index.ts';
import type { Known } from './known.ts';

export type { Language };

export interface Words {
  language: Language;
  say(key: keyof typeof en, params?: Params): string;
}

/** In the language that was asked for, or else the class's, or else this computer's. */
export function wordsFor(asked: Language | undefined, known?: Known): Words {
  const language = chooseLanguage(asked, known?.course.language);
  const translate = createTranslator(language, messages);
  // Unseen direction marks would be copied along with a command or an email.
  return { language, say: (key, params) => translate({ key, params }).replace(/[\u2066-\u2069]/g, '') };
}
