import { confirm } from '@clack/prompts';
import { checkPackage } from '@manyhands/checker';
import { connect, packWork, savedToken } from '@manyhands/class-server/student';
import { InputError } from '@manyhands/languages';
import { readManifest } from '@manyhands/package-format/node';
import { buildApp, type Edits, recordEdits } from '@manyhands/scaffold';
import { readAccount } from '../account.ts';
import { printReport } from '../make/check.ts';
import { canAsk, plain } from '../make/terminal.ts';
import { unknownCost } from '../points/check.ts';
import { type Cost, forecast, GIT_RULES, inLines } from '../points/forecast.ts';
import { askClass, download } from '../points/known.ts';
import { type Language, type Words, wordsFor } from '../points/words.ts';
import { npm } from './npm.ts';

interface Flags {
  anyway?: boolean;
  dryRun?: boolean;
  language?: Language;
}

async function build(folder: string): Promise<Edits> {
  const { manyhands, scripts } = readManifest(folder);
  if (manyhands?.kind === 'app') {
    const built = await buildApp(folder, download);
    for (const warning of built.warnings) console.error(warning);
    return built;
  }
  if (scripts?.build && npm(['run', 'build', '--silent'], { cwd: folder, stdio: 'inherit' }).status !== 0)
    throw new InputError('"npm run build" failed, so nothing was published.');
  // After the build, which may itself change what is installed, or empty `dist`.
  return recordEdits(folder, download);
}

/** Only the server's scoring knows the whole class and the teacher's rulings. What was foreseen is not said twice. */
async function aboutScoring(
  server: ReturnType<typeof connect>,
  name: string,
  foreseen: Cost[],
  { say, language }: Words,
) {
  // The package is in, so a server that has gone away since must not make this look like a failure.
  const all = await server.findings().catch(() => undefined);
  if (!all) return [say('not-scored', { url: `${server.url}gallery/points` })];
  // The receipt has already told of the window.
  const findings = all.filter(
    ({ package: other, rule, words }) =>
      other === name &&
      !/^(late|early)$/.test(rule) &&
      !foreseen.some((cost) =>
        GIT_RULES.test(rule) ? cost.rule === 'git' : cost.message === plain(words[language]),
      ),
  );
  const lines = findings.map(({ words }) => say('warning', { message: plain(words[language]) }));
  return findings.some(({ holds }) => holds) ? [...lines, say('held')] : lines;
}

export async function publish(folder: string, flags: Flags): Promise<void> {
  const { anyway, dryRun } = flags;
  readManifest(folder);
  const account = readAccount();
  const server = account && !dryRun ? connect(account.url, savedToken(account.url)) : undefined;
  if (!server && !dryRun)
    throw new InputError('You are not signed in to a class. Run "manyhands login" first.');
  await server?.me();
  const known = await askClass();
  const words = wordsFor(flags.language, known);

  const edits = await build(folder);
  const report = await checkPackage(folder, { language: words.language });
  printReport(report, words.language);
  if (!report.ok && !anyway)
    throw new InputError(
      'Nothing was published. Fix it, or hand it in as it is with "manyhands publish --anyway".',
    );

  const packed = await packWork(folder);
  const costs = await forecast(folder, packed, edits, known, words).catch((error) => [
    unknownCost(error, words),
  ]);
  const notes = [
    ...inLines(costs, known, words),
    ...(packed.history?.hasUncommitted ? [words.say('git.uncommitted')] : []),
  ];
  const contents = `${packed.paths.length} files${packed.history ? ' and the git history' : ''}`;
  const size = `${Math.ceil(packed.tarball.length / 1000)} kB`;
  if (!server) {
    const verdict = costs.length === 0 ? [words.say('no-costs')] : [];
    return console.log(
      [...packed.paths, `Nothing was sent. It would be ${contents}, ${size}.`, ...verdict, ...notes].join(
        '\n',
      ),
    );
  }

  for (const note of notes) console.log(note);
  // Waiting cannot fix lateness, so that alone is no reason to ask.
  if (costs.some(({ holds, rule }) => holds && rule !== 'late') && canAsk() && !anyway) {
    if ((await confirm({ message: words.say('send-anyway'), initialValue: false })) !== true)
      throw new InputError(words.say('not-sent'));
  }
  console.log(`Sending ${contents}, ${size}…`);
  const { name, message } = await server.publish(packed.tarball);
  console.log(`${message}\nSee it at ${server.url}gallery/package/${name}`);
  for (const note of await aboutScoring(server, name, costs, words)) console.log(note);
  // So that a later check with no network knows of this version.
  await askClass();
}
