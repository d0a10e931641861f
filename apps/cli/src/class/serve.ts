import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  inGroups,
  issueCodes,
  type NetworkOptions,
  readClassSetup,
  startClassServer,
} from '@manyhands/class-server';
import { readServerSettings } from '@manyhands/course/folder';
import { findLanguage, InputError } from '@manyhands/languages';
import { packCommand, packKit } from '@manyhands/scaffold';
import { workshopFolder } from '@manyhands/workshop';
import { hostKitGames } from '../hosting.ts';
import { language, phrase, say } from '../language.ts';
import { pagesFolder } from '../pages.ts';
import { starterPrints } from '../starter-prints.ts';
import { ownFolder } from '../version.ts';
import { npm } from './npm.ts';
import { describeSheet } from './sheet.ts';

interface Flags extends NetworkOptions {
  upstream?: string;
  encoding?: string;
  sample?: boolean;
}

/** The server itself names a fault in server.yaml. */
function findUpstream(
  folder: string,
  setting = readServerSettings(folder, () => {}).upstream,
): string | undefined {
  if (setting === 'none') return undefined;
  const address =
    setting === 'npm' ? npm(['config', 'get', 'registry'], { cwd: folder }).stdout?.trim() : setting;
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return address;
  if (setting === 'npm') return undefined;
  throw new InputError(phrase('serve.bad-upstream'));
}

/** What a file manager leaves in a folder does not count. */
const isEmpty = (folder: string) =>
  !existsSync(folder) ||
  (statSync(folder).isDirectory() &&
    readdirSync(folder).every((name) => /^(\.|desktop\.ini$|thumbs\.db$)/i.test(name)));

export async function serve(folder: string, flags: Flags): Promise<void> {
  const { encoding } = flags;
  const isNew = isEmpty(folder);
  if (isNew) (await import('@manyhands/course')).initClass(folder, { language: findLanguage(language) });
  const { course } = await readClassSetup(folder, { encoding });
  const upstream = findUpstream(folder, flags.upstream);
  const clock = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium', timeZone: course.timeZone });
  const server = await startClassServer({
    ...flags,
    folder,
    upstream,
    language,
    kit: await packKit(),
    kitChecks: JSON.parse(readFileSync(new URL('./kit-checks.json', import.meta.url), 'utf8')),
    command: () => packCommand(ownFolder),
    pages: pagesFolder,
    workshop: workshopFolder,
    starterPrints: starterPrints(),
    rooms: ({ folder: logs, ...settings }) => hostKitGames(logs, settings),
    // A line may quote a student's file, which must not be able to steer the terminal.
    log: (message) => console.log(`${clock.format()}  ${message.replace(/\p{Cc}/gu, ' ')}`),
  });
  try {
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    if (flags.sample) {
      const [guests] = server.guestUrls ?? [];
      const lines = [
        // At one address of the network, this computer is a guest too.
        ...(guests === server.url ? [] : [say('sample.at', { address: server.url })]),
        ...(guests ? [say('sample.guests', { address: guests })] : []),
        say('sample.kept', { folder: resolve(folder) }),
        say('serve.stop'),
      ];
      console.log(lines.join('\n'));
      return void (await stopped);
    }
    // Those who have a password can work even if the new codes cannot be written.
    const sheet = await issueCodes(folder, { encoding }).then(describeSheet, (error: Error) => {
      if (error.name !== 'InputError') throw error;
      return say('codes.failed', { reason: error });
    });
    const [address = server.url, ...others] = server.networkUrls;
    console.log(
      [
        say('serve.at', {
          title: course.title,
          address,
          others: others.map((other) => say('serve.or', { other })).join(''),
        }),
        server.networkUrls.length > 0 ? say('serve.students', { address }) : say('serve.local'),
        ...(server.certificate
          ? [say('serve.fingerprint', { fingerprint: inGroups(server.certificate.fingerprint) })]
          : []),
        ...((server.certificate || flags.behindProxy) && server.url !== address
          ? [say('serve.own', { url: server.url })]
          : []),
        ...(flags.plainHttp && server.networkUrls.length > 0 ? [say('serve.plain')] : []),
        upstream ? say('serve.upstream', { host: new URL(upstream).host }) : say('serve.no-upstream'),
        ...(sheet ? [sheet] : []),
        ...(isNew ? [say('serve.new', { folder: resolve(folder) })] : []),
        say('serve.desk', { link: server.deskUrl }),
        say('serve.stop'),
      ].join('\n'),
    );
    await stopped;
  } finally {
    await server.close();
  }
}
