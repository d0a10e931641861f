import { once } from 'node:events';
import { issueCodes, readClassSetup, startClassServer } from '@manyhands/class-server';
import { readServerSettings } from '@manyhands/course/folder';
import { InputError } from '@manyhands/languages';
import { packKit } from '@manyhands/scaffold';
import { hostKitGames } from '../hosting.ts';
import { pagesFolder } from '../pages.ts';
import { starterPrints } from '../starter-prints.ts';
import { npm } from './npm.ts';
import { describeSheet } from './sheet.ts';

interface Flags {
  host?: string;
  port: number;
  upstream?: string;
  encoding?: string;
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
  throw new InputError(
    '--upstream must be npm, none, or a registry’s address, starting with https:// or http://.',
  );
}

export async function serve(folder: string, flags: Flags): Promise<void> {
  const { host, port, encoding } = flags;
  const { course } = await readClassSetup(folder, { encoding });
  const upstream = findUpstream(folder, flags.upstream);
  const clock = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium', timeZone: course.timeZone });
  const server = await startClassServer({
    folder,
    host,
    port,
    encoding,
    upstream,
    kit: await packKit(),
    pages: pagesFolder,
    starterPrints: starterPrints(),
    rooms: ({ folder: logs, origin }) => hostKitGames(logs, { origin }),
    // A line may quote a student's file, which must not be able to steer the terminal.
    log: (message) => console.log(`${clock.format()}  ${message.replace(/\p{Cc}/gu, ' ')}`),
  });
  try {
    // Those who have a password can work even if the new codes cannot be written.
    const sheet = await issueCodes(folder, { encoding }).then(describeSheet, (error: Error) => {
      if (error.name !== 'InputError') throw error;
      return `No new codes were made. ${error.message}`;
    });
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    const [address = server.url, ...others] = server.networkUrls;
    console.log(
      [
        `${course.title} is at ${address}${others.map((other) => ` or ${other}`).join('')}`,
        server.networkUrls.length > 0
          ? `Students open that in a browser, or run: manyhands login ${address}`
          : 'Only this computer can reach it. For the class, add --host.',
        upstream
          ? `Other packages come from ${new URL(upstream).host}.`
          : 'It offers only the class’s and the kit’s packages.',
        ...(sheet ? [sheet] : []),
        'Press Ctrl+C to stop. Nothing is lost.',
      ].join('\n'),
    );
    await stopped;
  } finally {
    await server.close();
  }
}
