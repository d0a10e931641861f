import { InputError } from '@manyhands/languages';
import { type Zippable, zipSync } from 'fflate';
import type { Classroom } from '../../classroom.ts';
import { isGits, manifestOf } from '../../files.ts';
import type { Project } from '../../project.ts';
import { withoutScope } from '../shared.ts';
import { phrase } from '../words.ts';
import { open } from './act.ts';

const UNIX = 3;
const withMode = (mode: number) => ({ os: UNIX, attrs: mode * 0x10000 });

/** The project's folder as real git would have it. If its history cannot be read, its files go as they are. */
export async function zipProject(project: Project, classroom: Classroom) {
  const files = project.files();
  const name = withoutScope(manifestOf(files)?.name).replace(/[^\w-]/g, '-') || 'project';
  const { repository, disk } = (await open(project, classroom, files).catch(() => undefined)) ?? {};
  if (repository?.pending) throw new InputError(phrase('merge-first'));
  const head = repository?.head;
  const modes = head && (await repository.objects.entriesOf(head.id));
  const zip: Zippable = {};
  for (const [path, bytes] of files) {
    const mode = modes?.get(path)?.mode === '100755' ? 0o100755 : 0o100644;
    if (!head || !isGits(path)) zip[`${name}/${path}`] = [bytes, withMode(mode)];
  }
  if (head && disk) {
    await repository.handOver();
    for (const [path, bytes] of disk.set('/.git/refs', null))
      if (bytes) zip[name + path] = [bytes, { ...withMode(0o100644), level: 0 }];
      else zip[`${name}${path}/`] = [new Uint8Array(), withMode(0o40755)];
  }
  return { name: `${name}.zip`, bytes: zipSync(zip) };
}
