import { latinDigits } from '@manyhands/core';
import { strToU8, zipSync } from 'fflate';
import type { Files, Tutorial } from '../format/model.ts';

export interface Author {
  /** On the roster. It becomes the package's scope. */
  id: string;
  name: string;
}

type Source = Pick<Tutorial, 'name' | 'version'>;

/** An id as npm needs it, or `undefined`. People type it with its `@`, in capitals, or in Persian digits. */
export function scopeOf(typed: string): string | undefined {
  const id = latinDigits(typed).trim().replace(/^@/, '').toLowerCase();
  return /^[a-z0-9][\w.-]{0,99}$/.test(id) ? id : undefined;
}

const readme = ({ id, name }: Author, tutorial: Source) => `# @${id}/engine

An engine for the castle duel, by ${name.replace(/[\\`*_[\]<>]/g, '\\$&')}.

\`\`\`js
import { get_status, teach } from '@${id}/engine';

setTimeout(() => {
  teach('first', '3');
  console.log(get_status());
}, 3500);
\`\`\`

The duel starts when the package is imported.

| Function | What it does |
| --- | --- |
| \`get_status()\` | Gives the health and the soldiers of both castles |
| \`teach(team_id, soldier_id)\` | Trains a soldier and returns \`true\`, or changes nothing and returns \`false\` |
| \`add_event(callback, 'soldier died')\` | Calls back with the place of each death, measured from the first castle |

## Handing it in

1. Add a module of your own. A submission needs one file that came from no tutorial and no classmate.
2. Check it and publish it: in the workshop, or with \`manyhands check .\` and \`manyhands publish\` in this folder.

## Credit

Written while following the tutorial \`${tutorial.name}\` ${tutorial.version}.
`;

/** The files of an npm package of the engine. */
export function packageOfEngine(files: Files, entry: string, author: Author, tutorial: Source): Files {
  const manifest = {
    name: `@${author.id}/engine`,
    version: '1.0.0',
    description: 'An engine for the castle duel',
    author: author.name,
    type: 'module',
    exports: `./${entry}`,
    manyhands: { kind: 'game' },
    devDependencies: { [tutorial.name]: `^${tutorial.version}` },
  };
  return {
    ...files,
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'README.md': readme(author, tutorial),
  };
}

/** A zip with that package as its one folder. */
export function zipEngine(...parts: Parameters<typeof packageOfEngine>): Uint8Array {
  const [, , author] = parts;
  const entries = Object.entries(packageOfEngine(...parts)).map(([name, text]) => [
    `${author.id}-engine/${name}`,
    strToU8(text),
  ]);
  return zipSync(Object.fromEntries(entries));
}
