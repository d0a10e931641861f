import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  meadow: 'אחו',
  neon: 'ניאון',
};
