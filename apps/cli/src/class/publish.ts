import { checkPackage, withAnswers } from '@manyhands/checker';
import { type Cost, connect, GIT_RULES, packWork, savedToken } from '@manyhands/class-server/student';
import { InputError } from '@manyhands/languages';
import { readManifest } from '@manyhands/package-format/node';
import { buildApp, type Edits, recordEdits } from '@manyhands/scaffold';
import { readAccount } from '../account.ts';
import { isFileNamed } from '../away/class-file.ts';
import { refuseIfDoomed, refuseIfPrecious, withoutItself, writeHandIn } from '../away/hand-in.ts';
import { language, phrase, say } from '../language.ts';
import { printReport } from '../make/check.ts';
import { agrees, canAsk, plain } from '../make/terminal.ts';
import { playedBy } from '../played.ts';
import { unknownCost } from '../points/check.ts';
import { forecast, inLines } from '../points/forecast.ts';
import { askClass, download } from '../points/known.ts';
import { wordsFor } from '../points/words.ts';
import { type Terms, termsFor } from '../terms.ts';
import { npm } from './npm.ts';
import { tellPrivateVerdicts } from './verdicts.ts';

interface Flags {
  anyway?: boolean;
  dryRun?: boolean;
  out?: string;
}

async function build(folder: string, terms: Terms): Promise<Edits> {
  const { manyhands, scripts } = readManifest(folder);
  if (manyhands?.kind === 'app') {
    const built = await buildApp(folder, download, await playedBy(folder, terms));
    for (const warning of built.warnings) console.error(warning);
    return built;
  }
  if (scripts?.build && npm(['run', 'build', '--silent'], { cwd: folder, stdio: 'inherit' }).status !== 0)
    throw new InputError(phrase('publish.build-failed'));
  // After the build, which may itself change what is installed, or empty `dist`.
  return recordEdits(folder, download);
}

/** Only the server's scoring knows the whole class and the teacher's rulings. What was foreseen is not said twice. */
async function aboutScoring(server: ReturnType<typeof connect>, name: string, foreseen: Cost[]) {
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
  const { anyway, dryRun, out } = flags;
  readManifest(folder);
  if (out !== undefined) refuseIfPrecious(out);
  const isForServer = !dryRun && out === undefined;
  if (isForServer && isFileNamed()) throw new InputError(phrase('out.needed'));
  const account = isForServer ? readAccount() : undefined;
  const server = account && connect(account.url, savedToken(account.url), language);
  if (!server && isForServer) throw new InputError(phrase('publish.signed-out'));
  await server?.me();
  const known = await askClass();
  const words = wordsFor(known);

  const terms = await termsFor(folder, known);
  const edits = await build(folder, terms);
  const report = withAnswers(
    await checkPackage(folder, { ...terms, language: words.language }),
    terms.answers,
    words.language,
  );
  printReport(report, words.language);
  if (!report.ok && !anyway) throw new InputError(phrase('publish.check-failed'));

  const packed = await packWork(folder, out === undefined ? undefined : withoutItself(folder, out));
  if (out !== undefined && !anyway) refuseIfDoomed(packed, known);
  const costs = await forecast(folder, packed, edits, known, words).catch((error) => [
    unknownCost(error, words),
  ]);
  const notes = [
    ...inLines(costs, known, words),
    ...(packed.history?.hasUncommitted ? [say('git.uncommitted')] : []),
  ];
  const contents = say('publish.contents', {
    count: packed.paths.length,
    history: packed.history ? say('publish.and-history') : '',
  });
  const size = say('publish.size', { size: Math.ceil(packed.tarball.length / 1000) });
  if (dryRun) {
    const verdict = costs.length === 0 ? [say('no-costs')] : [];
    return console.log(
      [...packed.paths, say('publish.dry-run', { contents, size }), ...verdict, ...notes].join('\n'),
    );
  }

  for (const note of notes) console.log(note);
  // Waiting cannot fix lateness, so that alone is no reason to ask.
  if (costs.some(({ holds, rule }) => holds && rule !== 'late') && canAsk() && !anyway) {
    if (!(await agrees(say('send-anyway')))) throw new InputError(say('not-sent'));
  }
  if (!server) return writeHandIn(`${out}`, packed, contents, size);
  console.log(say('publish.sending', { contents, size }));
  const { name, message } = await server.publish(packed.tarball);
  console.log(say('publish.done', { message, url: server.url, name }));
  for (const note of await aboutScoring(server, name, costs)) console.log(note);
  if (known?.privatelyChecked?.includes(`${report.kind}`))
    await tellPrivateVerdicts(server, name, packed.version);
  // So that a later check with no network knows of this version.
  await askClass();
}
