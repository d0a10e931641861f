import { intro, outro, select } from '@clack/prompts';
import { InputError } from '@manyhands/languages';
import { createPackage, readManifest, type Template } from '@manyhands/scaffold';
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

const KINDS = [
  { value: 'game', label: 'Game logic', hint: 'an engine for the duel, or a game of your own' },
  { value: 'art', label: 'Art', hint: 'pictures and sounds' },
  { value: 'tutorial', label: 'A tutorial', hint: 'lessons for your classmates' },
  { value: 'renderer', label: 'A renderer', hint: 'draws any game' },
  { value: 'bot', label: 'A bot', hint: 'a computer player' },
  { value: 'app', label: 'An app', hint: 'a finished game, from others’ parts' },
];
const STARTS = [
  { value: 'classic', label: 'An engine for the duel', hint: 'three functions, in JavaScript' },
  { value: 'full', label: 'A game of my own', hint: 'the full contract, in TypeScript' },
];

export async function makePackage(
  given: string | undefined,
  path: string | undefined,
  flags: NewFlags,
): Promise<void> {
  const asking = canAsk() && !(given && path);
  if (!given && !asking)
    throw new InputError(
      `Say what to make, as in "manyhands new game". The kinds: ${KINDS.map(({ value }) => value).join(', ')}.`,
    );
  if (asking) intro('A new package');
  const kind = given ?? (await answer(select({ message: 'What will you make?', options: KINDS })));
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

  const template = (kind === 'game' && start === 'classic' ? 'engine' : kind) as Template;
  const created = await createPackage(folder, { template, name: flags.name, topic, ...whose });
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
