import { InputError } from '@manyhands/languages';
import { phrase } from '../page/words.ts';
import { scriptOf } from '../parts.ts';
import type * as Engine from './engine/index.ts';

let loading: Promise<typeof Engine> | undefined;

async function start(): Promise<typeof Engine> {
  const src = await scriptOf('git');
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror })),
  );
  return Reflect.get(globalThis, 'manyhandsGit');
}

/** Git itself is heavy, so it is a part of its own. */
export function loadGit(): Promise<typeof Engine> {
  loading ??= start().catch((cause) => {
    loading = undefined;
    throw new InputError(phrase('server-silent'), { cause });
  });
  return loading;
}
