import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const KIT = 'node_modules/@manyhands';

/**
 * The kit's templates, its plugins' code, art and lessons, and what earlier releases had in their place. Students
 * start from them, so they are nobody's work.
 */
export function kitFolders(): string[] {
  const current = readdirSync(KIT).flatMap((name) => {
    const { manyhands, files = [] } = JSON.parse(readFileSync(join(KIT, name, 'package.json'), 'utf8'));
    const isPlugin = manyhands?.kind && manyhands.kind !== 'app';
    return ['templates', ...(isPlugin ? ['src', ...files] : [])]
      .map((part) => join(KIT, name, part))
      .filter((path) => existsSync(path) && statSync(path).isDirectory());
  });
  return [...current, 'earlier-starters'];
}
