import type { Language } from '@manyhands/languages';
import { followClass, language, say } from '../language.ts';
import type { Known } from './known.ts';

export type { Language };

export interface Words {
  language: Language;
  say: typeof say;
}

export function wordsFor(known?: Known): Words {
  followClass(known?.course.language);
  return { language, say };
}
