import { join } from 'node:path';
import { buildApp } from '@manyhands/scaffold';
import { plain, shown } from './terminal.ts';

export async function build(path: string): Promise<void> {
  const { folder, bytes, credits, warnings } = await buildApp(path);
  for (const warning of warnings) console.error(`${warning}\n`);
  const classwork = credits
    .slice(1)
    .filter(({ name, kind }) => kind !== 'library' && !name.startsWith('@manyhands/'));
  console.log(
    `Built ${shown(folder)} (${(bytes / 1e6).toFixed(1)} MB)${classwork.length ? ', with credit to:' : '.'}`,
  );
  for (const { name, author, patched } of classwork)
    console.log(plain(`  ${name}, by ${author}${patched ? ' (edited by your patch)' : ''}`));
  console.log(`Open ${shown(join(folder, 'index.html'))} to play, or hand it in with "manyhands publish".`);
}
