import { intro, outro, select } from '@clack/prompts';
import { InputError } from '@manyhands/languages';
import { KIND_NAMES, KINDS, type Kind } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { createPackage, type Template } from '@manyhands/scaffold';
import { askClass } from '../points/known.ts';
import { aboutLevel } from '../points/level.ts';
import { wordsFor } from '../points/words.ts';
import { answer, askText, canAsk, finish, owner } from './terminal.ts';

export interface NewFlags {
  start?: 'classic' | 'full';
  name?: string;
  topic?: string;
  install: boolean;
}

/** A kind that has no words here is offered by its name. */
const KIND_WORDS: Partial<Record<Kind, { label: string; hint: string }>> = {
  game: { label: 'Game logic', hint: 'an engine for the duel, or a game of your own' },
  art: { label: 'Art', hint: 'pictures and sounds' },
  tutorial: { label: 'A tutorial', hint: 'lessons for your classmates' },
  renderer: { label: 'A renderer', hint: 'draws any game' },
  bot: { label: 'A bot', hint: 'a computer player' },
  app: { label: 'An app', hint: 'a finished game, from others’ parts' },
};
const STARTS = [
  { value: 'classic', label: 'An engine for the duel', hint: 'three functions, in JavaScript' },
  { value: 'full', label: 'A game of my own', hint: 'the full contract, in TypeScript' },
];

export async function makePackage(
  given: Kind | undefined,
  path: string | undefined,
  flags: NewFlags,
): Promise<void> {
  const asking = canAsk() && !(given && path);
  if (!given && !asking)
    throw new InputError(
      `Say what to make, as in "manyhands new game". The kinds: ${KIND_NAMES.join(', ')}.`,
    );
  if (asking) intro('A new package');
  const options = KIND_NAMES.map((value) => ({ value, ...KIND_WORDS[value] }));
  const kind =
    given ?? (await answer(select<Kind>({ message: 'What will you make?', options, initialValue: 'game' })));
  if (flags.start && kind !== 'game') throw new InputError('--start is only for a game.');
  const start =
    flags.start ??
    (asking && kind === 'game'
      ? await answer(select({ message: 'Which start?', options: STARTS }))
      : 'classic');
  const known = await askClass();
  const topics = known?.course.topics ?? [];
  const askTopic = () =>
    topics.length > 0
      ? answer(select({ message: 'Its topic', options: topics.map((value) => ({ value })) }))
      : askText('Its topic, from your teacher’s list', 'modules');
  const topic = flags.topic ?? (asking && kind === 'tutorial' ? await askTopic() : undefined);
  const folder = path ?? (asking ? await askText('A name for its folder', `my-${kind}`) : `my-${kind}`);
  const whose = await owner(flags.name, canAsk());

  const template = (start === 'full' ? 'game' : KINDS[kind].template) as Template;
  const created = await createPackage(folder, { template, kind, name: flags.name, topic, ...whose });
  if (asking) outro('Written.');
  finish(created, flags.install, [
    ['manyhands dev', 'see it in the browser as you work'],
    kind === 'app' ? ['manyhands compose', 'pick your classmates’ packages'] : ['npm test', 'run its tests'],
    kind === 'app'
      ? ['manyhands build', 'make the finished game']
      : ['manyhands check', 'see what to fix, and what would cost you points'],
    ['manyhands publish', 'hand it in'],
  ]);
  const words = wordsFor(undefined, known);
  const { say } = words;
  console.log(`\n${say(kind === 'app' ? 'compose.own-code' : 'new.own-work')}`);
  for (const line of aboutLevel(kind, known, words)) console.log(line);
  const chosen = readManifest(folder).manyhands?.topic;
  if (chosen && topics.length > 0 && !topics.includes(chosen))
    console.log(say('new.topic', { topic: chosen, topics: topics.join(', ') }));
}
