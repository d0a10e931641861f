import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const require = createRequire(import.meta.url);

/** The kit's templates and the code of its plugins. Students start from them, so they are nobody's work. */
export function kitFolders(): string[] {
  const { dependencies }: { dependencies: Record<string, string> } = require('../package.json');
  return Object.keys(dependencies)
    .filter((name) => name.startsWith('@manyhands/'))
    .flatMap((name) => {
      const folder = require.resolve
        .paths(name)
        ?.map((path) => join(path, name))
        .find(existsSync);
      if (!folder) return [];
      const isPlugin = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).manyhands?.kind;
      const code = isPlugin ? ['src', 'dist'].map((part) => join(folder, part)).find(existsSync) : undefined;
      return [join(folder, 'templates'), code ?? []].flat().filter(existsSync);
    });
}
