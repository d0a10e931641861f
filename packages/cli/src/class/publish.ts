import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { checkPackage, formatReport } from '@manyhands/checker';
import { connect, type Me, type Packed, packWork, savedToken } from '@manyhands/class-server/student';
import { readAccount } from '../account.ts';
import { InputError } from '../errors.ts';
import { plain } from '../make/terminal.ts';
import { npm } from './npm.ts';

interface Flags {
  anyway?: boolean;
  dryRun?: boolean;
  language: 'en' | 'fa' | 'he';
}

function readManifest(folder: string): { manyhands?: { kind?: string }; scripts?: { build?: string } } {
  const file = join(folder, 'package.json');
  if (!existsSync(file))
    throw new InputError(
      `There is no package.json in ${resolve(folder)}. Go to your package’s folder first.`,
    );
  try {
    return { ...JSON.parse(new TextDecoder().decode(readFileSync(file))) };
  } catch {
    throw new InputError(`${file} is not valid JSON. "manyhands check" shows where.`);
  }
}

async function build(folder: string): Promise<void> {
  const { manyhands, scripts } = readManifest(folder);
  if (manyhands?.kind === 'app') {
    const { warnings } = await (await import('@manyhands/scaffold')).buildApp(folder);
    for (const warning of warnings) console.error(warning);
  } else if (
    scripts?.build &&
    npm(['run', 'build', '--silent'], { cwd: folder, stdio: 'inherit' }).status !== 0
  ) {
    throw new InputError('"npm run build" failed, so nothing was published.');
  }
}

/** What would cost the student points, while they can still mend it. */
function aboutHistory({ history }: Packed, { email }: Pick<Me, 'email'>, again: string): string[] {
  if (!history) return [`It has no git commits, so it earns no git points. Commit your work, and ${again}.`];
  const notes = history.hasUncommitted ? ['Some of what was sent is not committed yet.'] : [];
  if (history.emails.includes(email)) return notes;
  if (!email)
    return [
      ...notes,
      'The roster has no email for you, so your commits earn no git points. Tell your teacher.',
    ];
  return [
    ...notes,
    `No commit is by ${email}, which your git points need. Run "git config user.email ${email}", commit a change, and ${again}.`,
  ];
}

/** Only the server's scoring knows the teacher's starter code and rulings, and the team's other packages. */
async function aboutScoring(server: ReturnType<typeof connect>, name: string, { language }: Flags) {
  // The package is in, so a server that has gone away since must not make this look like a failure.
  const all = await server.findings().catch(() => undefined);
  if (!all) return [`It is not scored yet. Later, see what it earns at ${server.url}gallery/points`];
  // The receipt has already told of the window.
  const findings = all.filter((finding) => finding.package === name && !/^(late|early)$/.test(finding.rule));
  const lines = findings.map(({ words }) => `Warning: ${plain(words[language])}`);
  if (findings.some(({ holds }) => holds))
    lines.push('It earns your team nothing until that is mended, or your teacher allows it.');
  return lines;
}

export async function publish(folder: string, flags: Flags): Promise<void> {
  const { anyway, dryRun, language } = flags;
  readManifest(folder);
  const account = readAccount();
  const server = account && !dryRun ? connect(account.url, savedToken(account.url)) : undefined;
  if (!server && !dryRun)
    throw new InputError('You are not signed in to a class. Run "manyhands login" first.');
  const me = await server?.me();

  await build(folder);
  const report = await checkPackage(folder, { language });
  const { stdout } = process;
  stdout.write(
    formatReport(report, { language, colour: stdout.isTTY && stdout.hasColors(), columns: stdout.columns }),
  );
  if (!report.ok && !anyway) {
    throw new InputError(
      'Nothing was published. Mend it, or hand it in as it is with "manyhands publish --anyway".',
    );
  }

  const packed = await packWork(folder);
  const contents = `${packed.paths.length} files${packed.history ? ' and the git history' : ''}`;
  const size = `${Math.ceil(packed.tarball.length / 1000)} kB`;
  if (!server || !me) {
    const notes = account ? aboutHistory(packed, account, 'then publish') : [];
    return console.log(
      [...packed.paths, `Nothing was sent. It would be ${contents}, ${size}.`, ...notes].join('\n'),
    );
  }
  console.log(`Sending ${contents}, ${size}…`);
  const { name, message } = await server.publish(packed.tarball);
  console.log(`${message}\nSee it at ${server.url}gallery/package/${name}`);
  for (const note of aboutHistory(packed, me, 'publish a new version')) console.log(note);
  for (const note of await aboutScoring(server, name, flags)) console.log(note);
}
