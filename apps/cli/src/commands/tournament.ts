import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { builtInIds } from '@manyhands/games';
import { InputError } from '@manyhands/languages';
import { type Command, Option } from 'commander';
import { asArgument, portOption, wholeNumber } from '../argument.ts';
import { phrase, say } from '../language.ts';
import { languageOption } from '../program.ts';
import { progressLine } from '../progress.ts';

interface Flags {
  game: string;
  rules?: string;
  players?: number;
  games?: number;
  seed?: string;
  with?: string[];
  workers?: number;
  out: string;
  json?: boolean;
  language?: string;
  encoding?: string;
  serve?: boolean;
  port: number;
}

async function serve(folder: string, port: number): Promise<void> {
  const [{ servePages }, { default: sirv }] = await Promise.all([import('../pages.ts'), import('sirv')]);
  const address = await servePages({ port, before: sirv(folder, { dev: true }) });
  console.error(say('tournament.served', { address: address.href }));
}

async function tournament(folder: string, flags: Flags): Promise<void> {
  if (existsSync(join(folder, 'tournament.json'))) {
    if (flags.serve) return serve(folder, flags.port);
    throw new InputError(phrase('tournament.finished', { folder }));
  }
  const [{ formatStandings, saveTournament }, { readClassRules }, { pagesFolder }] = await Promise.all([
    import('@manyhands/tournament'),
    import('../terms.ts'),
    import('../pages.ts'),
  ]);
  const { course, contracts } = await readClassRules(folder, flags.encoding);
  const language = flags.language ?? course.language;
  // The bots were written for the contract of their level's time.
  const { closes = Infinity } = course.levels.find(({ kinds }) => kinds.includes('bot')) ?? {};
  const progress = progressLine();
  let played = 0;
  const result = await saveTournament(folder, {
    ...flags,
    language,
    contract: contracts.findLast(({ since }) => since < closes),
    yardsticks: flags.with,
    viewer: pagesFolder,
    onGame: (_game, _replay, total) => progress.show(say('games.progress', { done: ++played, total })),
  }).finally(progress.clear);

  process.stdout.write(
    flags.json ? `${JSON.stringify(result, null, 2)}\n` : formatStandings(result, { language }),
  );
  if (flags.serve) return serve(flags.out, flags.port);
  console.error(
    say('tournament.wrote', { file: join(flags.out, 'index.html'), folder: asArgument(flags.out) }),
  );
}

export function tournamentCommand(program: Command): void {
  program
    .command('tournament')
    .description(say('help.tournament'))
    .argument('<folder>', say('help.tournament.folder'))
    .addOption(
      new Option('--game <game>', say('help.tournament.game', { ids: builtInIds.join(', ') })).default(
        builtInIds[0],
      ),
    )
    .option('--rules <name>', say('help.rules'))
    .option('--players <count>', say('help.tournament.players'), wholeNumber)
    .option('--games <count>', say('help.tournament.games'), wholeNumber)
    .option('--seed <text>', say('help.tournament.seed'))
    .option('--with <bots>', say('help.tournament.with'), (list) =>
      list
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .option('--workers <count>', say('help.tournament.workers'), wholeNumber)
    .option('--out <folder>', say('help.tournament.out'), 'tournament')
    .option('--json', say('help.tournament.json'))
    .addOption(languageOption(say('help.other-language')))
    .option('--encoding <name>', say('help.encoding'))
    .option('--serve', say('help.tournament.serve'))
    .addOption(portOption(4177, say('help.tournament.port')))
    .action(tournament);
}
