import type { ArtPack } from '@manyhands/core';
import { piecesOf } from './draft.ts';

const KIND_NAMES = { pictures: 'Picture', sounds: 'Sound', effects: 'Effect' };

/** What an artist typed stays text, and stays in its cell. */
const asText = (text = '') => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|&#!~]/g, '\\$&');

export function toReadme(pack: ArtPack, name: string, title: string): string {
  const pieces = piecesOf(pack);
  const { kind, slot } = pieces[0] as (typeof pieces)[0];
  const rows = pieces.map(({ kind, slot, art }) =>
    [KIND_NAMES[kind], ...[slot, art.author, art.licence, art.source].map(asText)].join(' | '),
  );
  return `# ${asText(title)}

An art pack for Manyhands games. Put it first in an app's \`art\`, and the packs after it fill the slots that it lacks.

## Example

\`\`\`js
import { findArt } from '@manyhands/core';
import pack from '${name}';

console.log(findArt([pack], '${kind}', ${JSON.stringify(slot)}).art.author);
\`\`\`

## Credits

| Kind | Slot | Author | Licence | Found at |
| --- | --- | --- | --- | --- |
${rows.map((row) => `| ${row} |`).join('\n')}
`;
}
