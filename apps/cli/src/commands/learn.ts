import { resolve } from 'node:path';
import type { Command } from 'commander';
import { hostOption, portOption } from '../argument.ts';
import { say } from '../language.ts';
import type { Serving } from '../pages.ts';

interface Flags {
  list?: boolean;
  json?: boolean;
  host?: string;
  port: number;
}

const MOUNT = 'tutorial';
/** Lessons and their pictures. Whatever else is in the folder, hidden files above all, stays private. */
const LESSON_FILE = new RegExp(
  `^/${MOUNT}((?:/(?!\\.|%2e)(?:(?!%2f|%5c)[^/\\\\?])+)+\\.(?:md|json|yaml|png|jpe?g|gif|svg|webp))$`,
  'i',
);

async function readTracks(folder?: string) {
  const { readTutorial } = await import('@manyhands/tutorial-player/format');
  const read = folder
    ? (await import('@manyhands/tutorial-player/check')).readFolder(resolve(folder))
    : (await import('@manyhands/tutorials')).readKitTutorial;
  return (await readTutorial(read)).tracks;
}

async function folderServer(folder: string): Promise<Serving['before']> {
  // `dev` reads each file when it is asked for, so that a reload shows an edit.
  const files = (await import('sirv')).default(resolve(folder), { dev: true, extensions: [] });
  return (request, response, next) => {
    const path = LESSON_FILE.exec(request.url ?? '')?.[1];
    if (!path) return next();
    request.url = path;
    response.setHeader('content-security-policy', "sandbox; default-src 'none'");
    files(request, response);
  };
}

async function learn(folder: string | undefined, { list, json, host, port }: Flags) {
  const tracks = await readTracks(folder);
  if (list || json) {
    const rows = tracks.map(({ topic, lessons, languages }) => ({
      topic,
      lessons: lessons.length,
      languages,
    }));
    const width = Math.max(...rows.map(({ topic }) => topic.length));
    const lines = rows.map(
      ({ topic, lessons, languages }) =>
        `${topic.padEnd(width)}  ${say('learn.lessons', { count: lessons })}  ${languages.join(', ')}`,
    );
    return console.log(json ? JSON.stringify(rows, null, 2) : lines.join('\n'));
  }
  const { servePages } = await import('../pages.ts');
  const address = await servePages({ host, port, before: folder ? await folderServer(folder) : undefined });
  console.log(say('learn.open', { address: address.href, query: folder ? `?folder=${MOUNT}` : '' }));
}

export function learnCommand(program: Command): void {
  program
    .command('learn')
    .description(say('help.learn'))
    .argument('[folder]', say('help.learn.folder'))
    .option('--list', say('help.learn.list'))
    .option('--json', say('help.learn.json'))
    .addOption(hostOption())
    .addOption(portOption(4175, say('help.learn.port')))
    .action(learn);
}
