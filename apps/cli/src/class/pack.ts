import { existsSync, statSync } from 'node:fs';
import { packClass } from '@manyhands/class-server';
import { openClassFile } from '@manyhands/class-server/student';
import { InputError } from '@manyhands/languages';
import { packKit } from '@manyhands/scaffold';
import { language, phrase, say } from '../language.ts';

/** Only an earlier class file is replaced, so that a slip of the hand cannot cost the roster or a backup. */
function refuseIfPrecious(out: string): void {
  try {
    if (existsSync(out) && statSync(out).size > 0) openClassFile(out);
  } catch {
    throw new InputError(phrase('pack.taken'), { file: out });
  }
}

export async function pack(
  folder: string,
  { out, encoding }: { out: string; encoding?: string },
): Promise<void> {
  refuseIfPrecious(out);
  const log = (line: string) => console.error(line.replace(/\p{Cc}/gu, ' '));
  console.error(say('pack.checking'));
  const { packages, bytes } = await packClass({ folder, out, encoding, language, log, kit: await packKit() });
  console.log(say('pack.written', { file: out, packages, size: Math.ceil(bytes / 1000) }));
}
