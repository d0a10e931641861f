import { InputError, phrasesOf } from '@manyhands/languages';
import { runWatched } from '@manyhands/sandbox/node';
import * as v from 'valibot';
import { messages } from '../messages/index.ts';
import type { Survey } from '../types.ts';
import type { Surveyed } from './surveyor.ts';

export const phrase = phrasesOf(messages);

const MOST_PLAYERS = 16;
const MOST_GAMES = 10;

const name = v.pipe(v.string(), v.minLength(1), v.maxLength(200));
const whole = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
const table = <Schema extends v.GenericSchema>(of: Schema) => v.record(v.string(), of);
/** What only adds to a game is left out if it is malformed. */
const extra = <Schema extends v.GenericSchema>(of: Schema) => v.fallback(v.optional(of), undefined);
const credit = extra(v.object({ package: name, author: extra(name) }));
const words = v.union([v.string(), v.looseObject({ other: v.string() })]);
const book = v.pipe(
  table(v.unknown()),
  v.transform((all) => Object.fromEntries(Object.entries(all).filter(([, one]) => v.is(words, one)))),
);
const notes = extra(table(v.fallback(v.union([v.string(), v.looseObject({ key: v.string() })]), '')));

const facts = v.object({
  id: name,
  version: v.number(),
  players: v.pipe(v.array(whole(MOST_PLAYERS)), v.minLength(1), v.maxLength(MOST_PLAYERS)),
  credit,
  realTime: v.boolean(),
  has: v.array(name),
  hasEngine: v.boolean(),
  engineName: extra(v.pipe(v.string(), v.maxLength(300))),
  hasOwnBots: v.boolean(),
  presenter: v.object({
    credit,
    slots: extra(v.object({ pictures: notes, sounds: notes, effects: notes })),
    messages: extra(table(book)),
    handsOver: extra(v.boolean()),
    cues: v.array(v.string()),
  }),
  bots: v.array(name),
  variants: extra(table(v.looseObject({}))),
  pace: extra(v.pipe(v.number(), v.minValue(0))),
  cap: extra(v.object({ count: whole(1e6), unit: v.picklist(['actions', 'minutes']) })),
});

const survey = v.object({
  games: v.pipe(v.array(facts), v.maxLength(MOST_GAMES)),
  art: v.array(v.looseObject({ id: name, format: v.literal(1), title: extra(table(v.string())), credit })),
  isEngine: v.boolean(),
});

/** What a package's code says of itself, once it is known to have the right shape. */
export async function surveyOf(
  folder: string,
  { code, map }: { code: string; map: string },
): Promise<Survey> {
  const ending = await runWatched<Surveyed>(new URL('./surveyor.js', import.meta.url), { code, map });
  if (ending.hung) throw new InputError(phrase('hung', { folder }));
  if ('fault' in ending.value)
    throw new InputError(phrase('load-failed', { folder, reason: ending.value.fault }));
  const { success, output, issues } = v.safeParse(survey, ending.value.survey);
  if (success) return output as Survey;
  throw new InputError(phrase('misshapen', { folder, part: v.getDotPath(issues[0]) ?? '' }));
}
