import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const fa: Translation<typeof en> = {
  meadow: 'چمنزار',
  neon: 'نئون',
};
