import { settingsOf } from '@manyhands/arena';
import {
  composeApp,
  createMatch,
  createTranslator,
  type Match,
  type PlaySettings,
  ReplayError,
  resumeMatch,
  type Translate,
} from '@manyhands/core';
import { InputError } from '@manyhands/languages';
import { type Terminal, terminalRenderer } from '@manyhands/renderer-terminal';
import { checkChoice } from '../games.ts';
import { askedLanguage, phrase, tell } from '../language.ts';
import { messages } from '../messages/index.ts';
import { demonstrate } from './demo.ts';
import type { Flags } from './flags.ts';
import { builtInPlayables, type Playable } from './games.ts';
import { Keeper } from './keeper.ts';
import { checkNewFile, newestSave, type Opened, openSave, refuseSave, usualFile, whyNot } from './saves.ts';
import { askPlayers, readPlayers, usualPlayers } from './seats.ts';

type AnyMatch = Match<unknown, unknown, object>;

interface Plan {
  playable: Playable;
  sitters: Opened['sitters'];
  resumed: Opened | undefined;
  flags: Flags;
  say: Translate;
}

function choose(
  games: Playable[],
  name: string | undefined,
  resumed: Opened | undefined,
  flags: Flags,
): Playable {
  const playable =
    resumed?.playable ??
    games.find(({ game, loadDemonstration }) => (name ? game.id === name : flags.demo && loadDemonstration));
  if (!playable)
    throw new InputError(
      phrase('play.no-game', {
        games: games.map(({ game }) => `manyhands play ${game.id}`).join(tell(phrase('play.or'))),
      }),
    );
  const { id } = playable.game;
  if (resumed && name && name !== id) throw refuseSave(resumed.file, phrase('save.other-game', { id, name }));
  checkChoice(playable, 'rules', flags.rules, Object.keys(playable.variants ?? {}));
  checkChoice(playable, 'board', flags.board, playable.choices?.board);
  return playable;
}

function quoted(path: string): string {
  if (/^[\w./-]+$/.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

function resumeCommand(file: string, { plain, game }: Flags): string {
  const program = process.env.npm_lifecycle_event === 'manyhands' ? 'npm run -s manyhands --' : 'manyhands';
  const kept = `${askedLanguage ? ` --language ${askedLanguage}` : ''}${plain ? ' --plain' : ''}`;
  const command = game ? `replay --game ${quoted(game)}` : 'play --resume';
  return `${program} ${command} ${quoted(file)}${kept}`;
}

export async function host(terminal: Terminal, plan: Plan) {
  const { playable, sitters, resumed, flags, say } = plan;
  const { game, presenter, bots } = playable;
  const { rules, board, language } = flags;
  let match!: AnyMatch;

  const table: PlaySettings<unknown, unknown, object, object>['table'] = (clock, watch) => {
    const settings = {
      players: sitters.length,
      names: sitters.map(({ name = '' }) => name),
      options: { ...settingsOf(playable, rules).options, ...(board && { board }) },
      seed: flags.seed,
      clock,
    };
    match = resumed ? resumeMatch(game, resumed.save, { clock, watch }) : createMatch(game, settings);
    return match;
  };
  const session = composeApp({ game, presenter, renderer: terminal, language }).play({
    table,
    players: sitters.map(({ name, bot }) => ({ name, bot: bots[bot ?? ''] })),
    seed: resumed?.save.seed ?? flags.seed,
    clock: terminal.clock,
    pace: flags.pace ?? playable.pace,
  });
  if (resumed && game.realTime && terminal.interactive && !match.outcome()) session.setPaused(true);

  const wanted = flags.save ?? resumed?.file;
  const keeper = new Keeper(wanted ?? usualFile(game.id), resumed);
  const write = () => keeper.write({ ...match.replay(), bots: sitters.map(({ bot }) => bot) });
  const isPerson = (seat: number) => !sitters[seat]?.bot;
  // A flat battery gives no warning, so the game is on the disk whenever it waits for a person.
  match.notices.on('changed', () => {
    try {
      if (!game.realTime && match.due().some(isPerson)) write();
    } catch (error) {
      // The game goes on. Leaving it tries again, and tells of a failure.
      if (!(error instanceof InputError)) throw error;
    }
  });

  function save() {
    if (match.outcome() && !wanted) return keeper.discard();
    const file = write();
    if (match.outcome()) console.log(say({ key: 'kept', params: { file } }));
    else console.log(`${say({ key: 'saved', params: { file } })}\n  ${resumeCommand(file, flags)}`);
  }
  // Even a crash, such as a write to a terminal that has gone, leaves the game.
  process.once('exit', save);
  await terminal.attend(session);
  process.off('exit', save);
  save();
}

async function seat(terminal: Terminal, playable: Playable, flags: Flags, say: Translate) {
  const { id, realTime } = playable.game;
  // Piped into a real-time game, the first line is already a key.
  const listed =
    flags.players ?? (realTime && !process.stdin.isTTY ? usualPlayers(playable, say) : undefined);
  if (listed !== undefined) return readPlayers(listed, playable, say);
  // A terminal that was closed could not tell how to resume.
  const file = newestSave(id);
  if (file) console.log(`${say({ key: 'earlier' })}\n  ${resumeCommand(file, flags)}\n`);
  return askPlayers(terminal, playable, say);
}

export async function play(name: string | undefined, flags: Flags): Promise<void> {
  const games = await builtInPlayables();
  const resumed = flags.resume === undefined ? undefined : openSave(flags.resume, games);
  const playable = choose(games, name, resumed, flags);
  const say = createTranslator(flags.language, messages, playable.presenter.messages);
  if (flags.demo) return demonstrate(playable, flags.language, say);
  if (flags.save) checkNewFile(flags.save);

  const terminal = terminalRenderer({ plain: flags.plain });
  try {
    const sitters = resumed?.sitters ?? (await seat(terminal, playable, flags, say));
    if (sitters) await host(terminal, { playable, sitters, resumed, flags, say });
    else console.log(say({ key: 'not begun' }));
  } catch (error) {
    throw error instanceof ReplayError && resumed ? refuseSave(resumed.file, whyNot(error)) : error;
  } finally {
    terminal.close();
  }
}
