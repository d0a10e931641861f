// Replays recorded games through Island's public API. Exits 0 only if every step of every game agrees.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { judge } from './judge.ts';
import type { Recording } from './recording.ts';

const MOST_MEGABYTES = 500;

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}

function readLines(file: string): string[] {
  try {
    const bytes = gunzipSync(readFileSync(file), { maxOutputLength: MOST_MEGABYTES * 2 ** 20 });
    return new TextDecoder().decode(bytes).split('\n');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') stop(`${file}: there is no such file.`);
    if (code?.startsWith('Z_'))
      stop(`${file}: not a whole gzip file (${message}). Pack the games with gzip.`);
    if (code === 'ERR_BUFFER_TOO_LARGE') stop(`${file}: over ${MOST_MEGABYTES} MB unpacked. Split it.`);
    stop(`${file}: cannot be read (${message}).`);
  }
}

const [file, ...extra] = process.argv.slice(2);
if (!file || extra.length || file === '--help') {
  stop('Usage: npm run -s referee -- FILE\nFILE is gzipped text with one recorded Island game to a line.');
}

let games = 0;
let agreed = 0;
let steps = 0;
for (const [index, line] of readLines(file).entries()) {
  if (!line.trim()) continue;
  const place = `${file}, line ${index + 1}`;
  games++;
  let game: Recording;
  try {
    game = JSON.parse(line);
  } catch (error) {
    stop(`${place}: not JSON (${(error as Error).message}). Each line must be one whole game.`);
  }
  const fault = judge(game);
  if (fault) console.error(`${place}${typeof game?.id === 'string' ? ` (${game.id})` : ''}, ${fault}`);
  else {
    agreed++;
    steps += game.steps.length;
  }
}

if (!games) stop(`${file}: there are no games in it.`);
console.log(`${agreed} of ${games} games agree (${steps} steps).`);
process.exitCode = agreed === games ? 0 : 1;
