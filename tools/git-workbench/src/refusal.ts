import type { Params } from '@manyhands/core';
import type { en } from './messages/en.ts';

/** What an action has to say, as a key of the workbench's own words. */
export interface Notice {
  key: keyof typeof en;
  params?: Params;
}

/** An action that git would not, or should not, carry out. */
export class Refusal extends Error {
  constructor(readonly notice: Notice) {
    super(notice.key);
  }
}

export function refuse(key: Notice['key'], params?: Params): never {
  throw new Refusal({ key, params });
}
