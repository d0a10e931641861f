import { intro, outro, select } from '@clack/prompts';
import { InputError } from '@manyhands/languages';
import { KIND_NAMES, KINDS, type Kind } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { type AppStart, CLASSIC_GAME, createApp, createPackage, type Template } from '@manyhands/scaffold';
import { phrase, say } from '../language.ts';
import { gameFor } from '../packed.ts';
import { askClass } from '../points/known.ts';
import { aboutLevel } from '../points/level.ts';
import { wordsFor } from '../points/words.ts';
import { aboutOwnCode, askStart, isAppStart } from './app-start.ts';
import { answer, askText, canAsk, finish, owner } from './terminal.ts';

export interface NewFlags {
  start?: 'classic' | 'full' | 'arcade' | 'cards' | AppStart;
  game?: string;
  name?: string;
  topic?: string;
  install: boolean;
}

/** A kind that has no words here is offered by its name. */
const KIND_WORDS: Partial<Record<Kind, { label: string; hint: string }>> = {
  game: { label: say('kind.game'), hint: say('kind.game.hint') },
  art: { label: say('kind.art'), hint: say('kind.art.hint') },
  tutorial: { label: say('kind.tutorial'), hint: say('kind.tutorial.hint') },
  renderer: { label: say('kind.renderer'), hint: say('kind.renderer.hint') },
  bot: { label: say('kind.bot'), hint: say('kind.bot.hint') },
  app: { label: say('kind.app'), hint: say('kind.app.hint') },
};
const STARTS = [
  { value: 'classic', label: say('new.classic'), hint: say('new.classic.hint') },
  { value: 'full', label: say('new.full'), hint: say('new.full.hint') },
  { value: 'arcade', label: say('new.arcade'), hint: say('new.arcade.hint') },
  { value: 'cards', label: say('new.cards'), hint: say('new.cards.hint') },
];

export async function makePackage(
  given: Kind | undefined,
  path: string | undefined,
  flags: NewFlags,
): Promise<void> {
  const asking = canAsk() && !(given && path);
  if (!given && !asking) throw new InputError(phrase('new.no-kind', { kinds: KIND_NAMES.join(', ') }));
  if (asking) intro(say('new.intro'));
  const options = KIND_NAMES.map((value) => ({ value, ...KIND_WORDS[value] }));
  const kind =
    given ?? (await answer(select<Kind>({ message: say('new.what'), options, initialValue: 'game' })));
  if (flags.start && kind !== (isAppStart(flags.start) ? 'app' : 'game'))
    throw new InputError(phrase('new.start-for-game'));
  const start =
    flags.start ??
    (asking && kind === 'game'
      ? await answer(select({ message: say('new.start'), options: STARTS }))
      : asking && kind === 'app'
        ? await askStart()
        : 'classic');
  const known = await askClass();
  const topics = known?.course.topics ?? [];
  const askTopic = () =>
    topics.length > 0
      ? answer(select({ message: say('new.pick-topic'), options: topics.map((value) => ({ value })) }))
      : askText(say('new.type-topic'), 'modules');
  const topic = flags.topic ?? (asking && kind === 'tutorial' ? await askTopic() : undefined);
  const folder = path ?? (asking ? await askText(say('ask.folder'), `my-${kind}`) : `my-${kind}`);
  const whose = await owner(flags.name, canAsk());

  const template = (
    start === 'classic' || isAppStart(start) ? KINDS[kind].template : start === 'full' ? 'game' : start
  ) as Template;
  const named = flags.game === undefined ? undefined : await gameFor(flags.game, folder);
  // The usual templates are for that game.
  const game = named?.id === CLASSIC_GAME.id && kind !== 'game' ? undefined : named;
  const naming = { name: flags.name, ...whose };
  const created =
    start === 'canvas' || start === 'presenter'
      ? await createApp(folder, { ...naming, start, picks: {}, mustBeNew: true })
      : await createPackage(folder, { ...naming, template, kind, topic, game });
  if (asking) outro(say('ask.written'));
  finish(created, flags.install, [
    ['manyhands dev', say('next.dev')],
    kind === 'app' ? ['manyhands compose', say('next.compose')] : ['npm test', say('next.test')],
    kind === 'app' ? ['manyhands build', say('next.build')] : ['manyhands check', say('next.check')],
    ['manyhands publish', say('next.publish')],
  ]);
  const words = wordsFor(known);
  console.log(
    `\n${kind === 'app' ? aboutOwnCode(isAppStart(start) ? start : 'config') : say('new.own-work')}`,
  );
  for (const line of aboutLevel(kind, known, words)) console.log(line);
  const chosen = readManifest(folder).manyhands?.topic;
  if (chosen && topics.length > 0 && !topics.includes(chosen))
    console.log(say('new.topic', { topic: chosen, topics: topics.join(', ') }));
}
