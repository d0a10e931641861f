import { loadBuiltIn } from '@manyhands/games';
import { say } from '../language.ts';
import { findPacked } from '../packed.ts';
import { servePages } from '../pages.ts';

export async function studio({
  game,
  ...flags
}: {
  game?: string;
  port: number;
  host?: string;
}): Promise<void> {
  const packed = game === undefined || (await loadBuiltIn(game)) ? undefined : await findPacked(game);
  const json = JSON.stringify(packed);
  const root = await servePages({
    ...flags,
    before: (request, response, next) =>
      packed && request.url === '/game.json'
        ? response.setHeader('content-type', 'application/json').end(json)
        : next(),
  });
  const query = packed
    ? '?from=game.json'
    : game
      ? `?${new URLSearchParams({ game: game.toLowerCase() })}`
      : '';
  console.log(say('art.studio', { url: new URL(`studio.html${query}`, root).href }));
}
