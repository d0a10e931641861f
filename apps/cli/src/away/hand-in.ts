// A hand-in as a file, which the teacher takes in with `class import`.
import { hash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import type { Packed } from '@manyhands/class-server/student';
import { writeWhole } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import { scopeOf } from '@manyhands/package-format';
import { phrase, say } from '../language.ts';
import type { Known } from '../points/known.ts';

/** An earlier hand-in may be replaced, but a slip of the hand must not destroy the student's work. */
export function refuseIfPrecious(out: string): void {
  if (!existsSync(out)) return;
  const start = statSync(out).isFile() ? readFileSync(out).toString('hex', 0, 2) : undefined;
  if (start !== '1f8b' && start !== '') throw new InputError(phrase('out.taken'), { file: out });
}

/** Or else each hand-in would hold the one before it. */
export const withoutItself = (folder: string, out: string) => (files: Map<string, Buffer>) =>
  void files.delete(relative(resolve(folder), resolve(out)).replaceAll('\\', '/'));

/** The student would hear of a refusal only days later, so what is sure to be refused is not written. */
export function refuseIfDoomed({ name, version, tarball }: Packed, known?: Known): void {
  const scope = scopeOf(name);
  if (scope === 'me' && !known?.teams.me)
    throw new InputError([phrase('scope.me'), ' ', phrase('out.not-written')]);
  if (known?.team && known.teams[scope] !== known.team)
    throw new InputError([
      phrase('scope.other', { name, scope: known.team }),
      ' ',
      phrase('out.not-written'),
    ]);
  const taken = [
    ...(known?.releases.map((one) => ({ ...one, sent: one.integrity })) ?? []),
    ...(known?.file?.versions ?? []),
  ].find((one) => one.name === name && one.version === version);
  if (taken && taken.sent !== `sha512-${hash('sha512', tarball, 'base64')}`)
    throw new InputError([phrase('out.version-taken', { name, version }), ' ', phrase('out.not-written')]);
}

export async function writeHandIn(
  out: string,
  { name, version, tarball }: Packed,
  contents: string,
  size: string,
) {
  await writeWhole(out, tarball);
  console.log(say('out.written', { name, version, file: out, contents, size }));
}
