import type { Edits } from '@manyhands/scaffold';
import { plain } from '../make/terminal.ts';
import type { Known } from './known.ts';
import type { Words } from './words.ts';

/** Tells of each edited package: what it costs, and how to undo it. */
export function aboutEdits({ edits, uncompared }: Edits, { say }: Words, known?: Known): string[] {
  const { user, author } = known?.course.points.edited ?? { user: 0, author: 1 };
  const told = edits.map(({ name, key, patches, fresh }) =>
    [
      fresh
        ? say('edit.by-hand', { name, files: fresh.files.slice(0, 5).join(', '), patch: fresh.path })
        : say('edit.patched', { name, patch: patches.join(', ') }),
      say('edit.points', { user, author }),
      say('edit.undo', { patch: patches.join(', '), folder: `node_modules/${key}` }),
    ].join(' '),
  );
  return [
    ...told,
    ...(uncompared.length > 0 ? [say('edit.uncompared', { names: uncompared.join(', ') })] : []),
  ].map(plain);
}
