// Draws the picture of the numbering in the docs. `vitest run -u` redraws it.
import { BEGINNER_BOARD, dots, EDGES, HEXES, VERTICES, vertexAt } from '@manyhands/game-island';
import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';

const COLOURS = {
  forest: '#9fd0a0',
  hills: '#f0b496',
  pasture: '#d8efae',
  fields: '#f9e592',
  mountains: '#c5cad6',
  desert: '#f1e6cf',
};
const at = ({ x, y }) => [x * 44, Math.round(y * 44 * Math.sqrt(3))];
const text = ([x, y], words, style) => `<text x="${x}" y="${y}" dy=".35em" ${style}>${words}</text>`;

function hex(place) {
  const { terrain, number } = BEGINNER_BOARD.hexes[place.id - 1];
  const [x, y] = at(place);
  const ink = dots(number) === 5 ? '#a31515' : '#333';
  return [
    `<polygon points="${place.vertices.map((id) => at(vertexAt(id))).join(' ')}" fill="${COLOURS[terrain]}" stroke="#555" stroke-width="2"/>`,
    text([x, y - 12], `hex ${place.id}`, 'font-size="21" font-weight="bold"'),
    text([x, y + 15], [terrain, number ?? []].flat().join(' '), `font-size="14" fill="${ink}"`),
  ].join('');
}

function edge(place) {
  const [x, y] = at(place);
  return `<rect x="${x - 13}" y="${y - 10}" width="26" height="20" rx="3" fill="#fff" stroke="#555"/>${text([x, y], place.id, '')}`;
}

function vertex(place) {
  const [x, y] = at(place);
  return `<circle cx="${x}" cy="${y}" r="15" fill="#17406b"/>${text([x, y], place.id, 'fill="#fff" font-weight="bold"')}`;
}

test('the picture of the numbering is up to date', async () => {
  const picture = [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-390 -415 780 830" font-family="sans-serif" font-size="14" text-anchor="middle">',
    "<title>Island's beginner board: vertices in circles, edges in boxes</title>",
    '<rect x="-390" y="-415" width="780" height="830" rx="16" fill="#dceefa"/>',
    ...HEXES.map(hex),
    ...EDGES.map(edge),
    ...VERTICES.map(vertex),
    '</svg>\n',
  ];
  await expect(picture.join('\n')).toMatchFileSnapshot(repositoryPath('docs/images/island-numbering.svg'));
});
