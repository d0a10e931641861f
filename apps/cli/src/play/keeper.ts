// Writing a game's file, without ever replacing another game's.

import { rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, join, parse } from 'node:path';
import { writeWholeSync } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import { phrase } from '../language.ts';
import { readText, type Save } from './saves.ts';

interface Written {
  readonly file: string;
  readonly text: string;
}

/** Writes under the first free name of `a.json`, `a-2.json` and so on. */
function writeNew(wanted: string, text: string): string {
  const { dir, name, ext } = parse(wanted);
  for (let number = 1; ; number++) {
    const file = number > 1 ? join(dir, `${name}-${number}${ext}`) : wanted;
    try {
      writeWholeSync(file, text, { replace: false });
      return file;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}

function isUnchanged({ file, text }: Written): boolean {
  try {
    return readText(file) === text;
  } catch {
    return false;
  }
}

/** Keeps one game. It replaces only the file that it resumed or last wrote, and only if nothing else has changed it. */
export class Keeper {
  #own: Written | undefined;

  constructor(
    private readonly wanted: string,
    resumed: Written | undefined,
  ) {
    if (resumed?.file === wanted) this.#own = resumed;
  }

  /** Gives where it was written. If the folder cannot take it, the game goes elsewhere rather than being lost. */
  write(save: Save): string {
    const text = `${JSON.stringify(save)}\n`;
    const own = this.#own && isUnchanged(this.#own) ? [this.#own.file] : [];
    const spare = [homedir(), tmpdir()].map((folder) => join(folder, basename(this.wanted)));
    let failure: unknown;
    for (const place of new Set([...own, this.wanted, ...spare])) {
      try {
        if (own.includes(place)) writeWholeSync(place, text);
        this.#own = { file: own.includes(place) ? place : writeNew(place, text), text };
        return this.#own.file;
      } catch (error) {
        failure ??= error;
      }
    }
    const { code } = failure as NodeJS.ErrnoException;
    throw new InputError(phrase('save.failed', { file: this.wanted, code: `${code}` }));
  }

  discard() {
    if (this.#own && isUnchanged(this.#own)) rmSync(this.#own.file);
  }
}
