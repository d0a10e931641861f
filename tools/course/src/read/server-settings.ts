import { InputError } from '@manyhands/languages';
import { phrase } from '../phrase.ts';
import { readSettings } from './settings.ts';
import { findEntry } from './setup.ts';

export interface ServerSettings {
  /** Whether signed-in students see everyone's total. */
  ranking: boolean;
  /** Where packages from outside the class come from: an address, `npm` for npm's own setting, or `none`. */
  upstream: string;
}

function read(folder: string): ServerSettings {
  const file = findEntry(folder, 'server.yaml', 'server.yml');
  const { ranking, upstream } = file ? readSettings(file).fields('ranking', 'upstream') : {};
  const typed = upstream?.text() ?? 'npm';
  const isWord = /^(npm|none)$/i.test(typed);
  if (!isWord && !(/^https?:\/\//i.test(typed) && URL.canParse(typed))) {
    upstream?.fail(phrase('server.bad-upstream'));
  }
  return {
    ranking: ['true', 'yes'].includes(ranking?.choice(['yes', 'no', 'true', 'false']) ?? 'no'),
    upstream: isWord ? typed.toLowerCase() : typed,
  };
}

/** Reads `server.yaml`, which need not exist. With `onFault`, a faulty file gives the settings that share the least. */
export function readServerSettings(folder: string, onFault?: (error: Error) => void): ServerSettings {
  try {
    return read(folder);
  } catch (error) {
    if (!onFault || !(error instanceof InputError)) throw error;
    onFault(error);
    return { ranking: false, upstream: 'none' };
  }
}
