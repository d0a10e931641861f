import { intro, outro, select } from '@clack/prompts';
import { InputError } from '@manyhands/languages';
import { isKind, KIND_NAMES, KINDS } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import {
  type AppStart,
  CLASSIC_GAME,
  createApp,
  createFromStarter,
  createPackage,
  type Starter,
  type Template,
} from '@manyhands/scaffold';
import { phrase, say } from '../language.ts';
import { gameFor } from '../packed.ts';
import { askClass } from '../points/known.ts';
import { aboutLevel } from '../points/level.ts';
import { wordsFor } from '../points/words.ts';
import { kindsIn, type Levels, makesGames, starterFor } from '../project.ts';
import { readClassRules } from '../terms.ts';
import { aboutOwnCode, askStart, isAppStart } from './app-start.ts';
import { answer, askText, canAsk, finish, owner } from './terminal.ts';

export interface NewFlags {
  start?: 'classic' | 'full' | 'arcade' | 'cards' | AppStart;
  game?: string;
  name?: string;
  topic?: string;
  class?: string;
  install: boolean;
}

/** A kind that has no words here is offered by its name. */
const KIND_WORDS: Record<string, { label: string; hint: string }> = {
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

/** A class is offered its own kinds. One of the kit's can be named in any class. */
async function chooseKind(given: string | undefined, asking: boolean, course?: Levels): Promise<string> {
  const kinds: readonly string[] = course ? kindsIn(course) : KIND_NAMES;
  const usual = kinds.includes('game') ? 'game' : (kinds.find((one) => !isKind(one)) ?? `${kinds[0]}`);
  const listed = { kinds: kinds.join(', ') };
  if (!given && !asking) throw new InputError(phrase('new.no-kind', { ...listed, kind: usual }));
  const kind = given?.toLowerCase();
  if (kind && !isKind(kind) && !kinds.includes(kind))
    throw new InputError(phrase(course ? 'new.not-in-class' : 'new.unknown-kind', { ...listed, kind }));
  if (asking) intro(say('new.intro'));
  const options = kinds.map((value) => ({
    value,
    ...(isKind(value) && makesGames(course) && KIND_WORDS[value]),
  }));
  return kind || answer(select({ message: say('new.what'), options, initialValue: usual }));
}

/** `starter` is given for a start that is the teacher's. */
function nextSteps(kind: string, starter?: Starter): [string, string][] {
  const hasTests = !starter || [...starter.keys()].some((file) => /\.test\./.test(file));
  const steps: ([string, string] | false)[] = [
    ['manyhands dev', say(isKind(kind) || starter?.has('preview.js') ? 'next.dev' : 'next.watch')],
    kind === 'app' ? ['manyhands compose', say('next.compose')] : hasTests && ['npm test', say('next.test')],
    kind === 'app'
      ? ['manyhands build', say(starter ? 'next.build-app' : 'next.build')]
      : ['manyhands check', say('next.check')],
    ['manyhands publish', say('next.publish')],
  ];
  return steps.filter((step) => step !== false);
}

export async function makePackage(
  given: string | undefined,
  path: string | undefined,
  flags: NewFlags,
): Promise<void> {
  const asking = canAsk() && !(given && path);
  const known = flags.class === undefined ? await askClass() : undefined;
  const { course, contracts } = (flags.class === undefined ? known : await readClassRules(flags.class)) ?? {};
  const contract = contracts?.at(-1);
  const kind = await chooseKind(given, asking, course);
  if (flags.start && kind !== (isAppStart(flags.start) ? 'app' : 'game'))
    throw new InputError(phrase('new.start-for-game'));
  if (flags.game !== undefined && !isKind(kind)) throw new InputError(phrase('new.no-game', { kind }));
  const isOwnApp = kind === 'app' && !makesGames(course);
  // A student who names one of the kit's starts gets that.
  const starter =
    flags.start || flags.game !== undefined
      ? undefined
      : ((await starterFor(kind, known, flags.class)) ?? (isOwnApp || !isKind(kind) ? new Map() : undefined));
  const start =
    flags.start ??
    (asking && !starter && kind === 'game'
      ? await answer(select({ message: say('new.start'), options: STARTS }))
      : asking && !starter && kind === 'app'
        ? await askStart()
        : 'classic');
  const topics = course?.topics ?? [];
  const askTopic = () =>
    topics.length > 0
      ? answer(select({ message: say('new.pick-topic'), options: topics.map((value) => ({ value })) }))
      : askText(say('new.type-topic'), 'modules');
  const topic = flags.topic ?? (asking && kind === 'tutorial' ? await askTopic() : undefined);
  const folder = path ?? (asking ? await askText(say('ask.folder'), `my-${kind}`) : `my-${kind}`);
  const naming = { name: flags.name, ...(await owner(flags.name, canAsk())) };

  async function create() {
    if (starter || !isKind(kind))
      return createFromStarter(folder, {
        ...naming,
        kind,
        starter,
        topic,
        contract,
        base: isOwnApp ? 'app-own' : undefined,
      });
    if (start === 'canvas' || start === 'presenter')
      return createApp(folder, { ...naming, start, picks: {}, mustBeNew: true });
    const template = (
      start === 'classic' || isAppStart(start) ? KINDS[kind].template : start === 'full' ? 'game' : start
    ) as Template;
    const named = flags.game === undefined ? undefined : await gameFor(flags.game, folder);
    // The usual templates are for that game.
    const game = named?.id === CLASSIC_GAME.id && kind !== 'game' ? undefined : named;
    return createPackage(folder, { ...naming, template, kind, topic, game, contract });
  }
  const created = await create();
  if (asking) outro(say('ask.written'));
  await finish(created, flags.install, known, nextSteps(kind, starter));
  const words = wordsFor(known);
  console.log(
    `\n${kind === 'app' && !starter ? aboutOwnCode(isAppStart(start) ? start : 'config') : say('new.own-work')}`,
  );
  for (const line of aboutLevel(kind, known, words)) console.log(line);
  const chosen = readManifest(folder).manyhands?.topic;
  if (chosen && topics.length > 0 && !topics.includes(chosen))
    console.log(say('new.topic', { topic: chosen, topics: topics.join(', ') }));
}
