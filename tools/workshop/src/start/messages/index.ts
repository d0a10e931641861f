import { en } from './en.ts';
import { fa } from './fa.ts';
import { he } from './he.ts';

export const messages = { en, fa, he };
