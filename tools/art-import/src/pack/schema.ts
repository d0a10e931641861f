import * as v from 'valibot';
import { limits } from '../limits.ts';

const number = v.pipe(v.number(), v.finite());
const pair = v.tuple([number, number]);
const credited = { author: v.string(), licence: v.string(), source: v.optional(v.string()) };
const listOf = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(most));
const bySlot = <Art extends v.GenericSchema>(art: Art) => v.optional(v.record(v.string(), art));

const frame = v.object({
  src: v.string(),
  area: v.optional(v.tuple([number, number, number, number])),
  ms: v.optional(number),
});
const burst = v.object({
  count: number,
  shape: v.picklist(['circle', 'square', 'star', 'spark', 'ring']),
  colours: listOf(v.string(), 100),
  size: pair,
  speed: pair,
  ms: pair,
  angle: v.optional(pair),
  gravity: v.optional(number),
  grow: v.optional(number),
  radius: v.optional(number),
  glow: v.optional(v.boolean()),
});

export const packSchema = v.object({
  title: v.optional(v.record(v.string(), v.string())),
  pictures: bySlot(
    v.object({
      ...credited,
      frames: listOf(frame, limits.frames * 2),
      loop: v.optional(v.boolean()),
      anchor: v.optional(pair),
      facing: v.optional(v.picklist(['left', 'right'])),
      scale: v.optional(number),
      pixelated: v.optional(v.boolean()),
    }),
  ),
  sounds: bySlot(v.object({ ...credited, src: v.string(), volume: v.optional(number) })),
  effects: bySlot(v.object({ ...credited, bursts: listOf(burst, 100) })),
});

export const manifestSchema = v.object({
  name: v.string(),
  version: v.optional(v.string(), '1.0.0'),
  exports: v.optional(v.unknown()),
  main: v.optional(v.string(), 'index.js'),
  devDependencies: v.optional(v.record(v.string(), v.string()), {}),
  sliders: v.fallback(
    v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.record(v.string(), number))),
    {},
  ),
});
