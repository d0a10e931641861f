import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { builtInIds } from '@manyhands/games';
import { InputError, LANGUAGES } from '@manyhands/languages';
import { type Command, Option } from 'commander';
import { asArgument, portOption, wholeNumber } from '../argument.ts';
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
  console.error(`The table and its replays are at ${address} until you press Ctrl+C.`);
}

async function tournament(folder: string, flags: Flags): Promise<void> {
  if (existsSync(join(folder, 'tournament.json'))) {
    if (flags.serve) return serve(folder, flags.port);
    throw new InputError(
      `${folder} is a finished tournament. Add --serve to see it, or give the class folder to play anew.`,
    );
  }
  const [{ formatStandings, saveTournament }, { readSetup }, { pagesFolder }] = await Promise.all([
    import('@manyhands/tournament'),
    import('@manyhands/course/folder'),
    import('../pages.ts'),
  ]);
  const language = flags.language ?? (await readSetup(folder, flags)).course.language;
  const progress = progressLine();
  let played = 0;
  const result = await saveTournament(folder, {
    ...flags,
    language,
    yardsticks: flags.with,
    viewer: pagesFolder,
    onGame: (_game, _replay, total) => progress.show(`Played ${++played} of ${total} games`),
  }).finally(progress.clear);

  process.stdout.write(
    flags.json ? `${JSON.stringify(result, null, 2)}\n` : formatStandings(result, { language }),
  );
  if (flags.serve) return serve(flags.out, flags.port);
  console.error(
    `Wrote ${join(flags.out, 'index.html')}. To watch the replays: manyhands tournament ${asArgument(flags.out)} --serve`,
  );
}

export function tournamentCommand(program: Command): void {
  program
    .command('tournament')
    .description('play the class’s bots against each other, and rate them')
    .argument('<folder>', 'the class folder; or with --serve, the folder of a finished tournament')
    .addOption(new Option('--game <id>', 'the game').choices(builtInIds).default(builtInIds[0]))
    .option('--rules <name>', 'one of the game’s rule sets, such as standard; the first by default')
    .option('--players <count>', 'seats in each game', wholeNumber)
    .option('--games <count>', 'the least that each bot plays (default: 40)', wholeNumber)
    .option('--seed <text>', 'repeat an earlier tournament')
    .option('--with <bots>', 'the kit’s bots as yardsticks: random,greedy,strong', (list) =>
      list
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .option('--workers <count>', 'threads; the result is the same for any number', wholeNumber)
    .option('--out <folder>', 'where to write the table and the replays', 'tournament')
    .option('--json', 'print the results as JSON')
    .addOption(new Option('--language <code>', 'instead of the language in course.yaml').choices(LANGUAGES))
    .option('--encoding <name>', 'the encoding of roster.csv, such as windows-1256')
    .option('--serve', 'show the table in a browser, with replays that open')
    .addOption(portOption(4177, 'for --serve'))
    .action(tournament);
}
