// What comes out of the sandbox may be anything, so only these shapes reach the page's canvas.
import * as v from 'valibot';
import type { Easel } from '../settings.ts';
import { MOST_BUTTONS, MOST_MARKS } from './screen.ts';

const LARGEST = 2000;
const words = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, 200)),
);
const length = v.pipe(v.number(), v.toMaxValue(LARGEST));
const maybe = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined);
const point = { x: v.number(), y: v.number() };
const box = { ...point, width: length, height: length, opacity: maybe(v.number()) };
const paint = { fill: maybe(words), stroke: maybe(words), strokeWidth: maybe(length) };

const MARK = v.variant('kind', [
  v.object({
    kind: v.literal('draw'),
    slot: words,
    ...box,
    pin: maybe(v.picklist(['centre', 'foot'])),
    fit: maybe(v.picklist(['contain', 'cover'])),
    facing: maybe(v.picklist(['left', 'right'])),
    rotation: maybe(v.number()),
    age: maybe(v.number()),
  }),
  v.object({ kind: v.literal('box'), ...box, ...paint, radius: maybe(length) }),
  v.object({ kind: v.literal('write'), text: words, ...point, ...paint, size: maybe(length) }),
  v.object({ kind: v.literal('play'), slot: words }),
  v.object({ kind: v.literal('burst'), slot: words, ...point }),
]);

export type SafeMark = v.InferOutput<typeof MARK>;

const listOf = <Schema extends v.GenericSchema>(schema: Schema, given: unknown, most: number) =>
  (Array.isArray(given) ? given.slice(0, most) : []).flatMap((one): v.InferOutput<Schema>[] => {
    const { success, output } = v.safeParse(schema, one);
    return success ? [output] : [];
  });

export const readFrame = (frame: unknown): { marks: SafeMark[]; buttons: string[] } => ({
  marks: listOf(MARK, Object(frame).marks, 2 * MOST_MARKS),
  buttons: listOf(words, Object(frame).buttons, MOST_BUTTONS),
});

export const happensOnce = ({ kind }: SafeMark): boolean => kind === 'play' || kind === 'burst';

export function perform(easel: Easel, mark: SafeMark): void {
  if (mark.kind === 'draw') easel.draw(mark.slot, mark);
  else if (mark.kind === 'box') easel.box(mark);
  else if (mark.kind === 'write') easel.write(mark.text, mark);
  else if (mark.kind === 'play') easel.play(mark.slot);
  else easel.burst(mark.slot, mark);
}
