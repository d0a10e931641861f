// What a renderer with a canvas leaves undrawn. An item counts as drawn if the frames differ with it, in any way.
import type { Item } from '@manyhands/core';
import type { Finding } from '../../finding.ts';

/** `look` shows a scene of these items, and gives all that was done on the page meanwhile. */
export async function judgeBoard(
  items: readonly Item[],
  look: (items: Item[]) => Promise<Set<string>>,
): Promise<Finding[]> {
  const empty = await look([]);
  const undrawn: Item['kind'][] = [];
  for (const item of items)
    if ([...(await look([item]))].every((done) => empty.has(done))) undrawn.push(item.kind);
  if (undrawn.length === items.length) return [{ code: 'board-blank' }];

  const shapes = undrawn.filter((kind) => kind !== 'label' && kind !== 'sprite');
  const found: Finding[] =
    shapes.length > 0 ? [{ code: 'shape-not-drawn', params: { kinds: shapes.join(', ') } }] : [];
  if (undrawn.includes('label')) found.push({ code: 'label-not-drawn' });
  if (undrawn.includes('sprite')) found.push({ code: 'sprite-not-drawn' });
  return found;
}
