import { serveEngines } from '@manyhands/app-shell/worker';
import { openGame, type PackedGame } from '@manyhands/packed-games';

// The first message is the game, and the rest are the shell's.
addEventListener(
  'message',
  ({ data: packed }: MessageEvent<PackedGame>) =>
    serveEngines({ games: [], later: { [packed.about.id]: () => openGame(packed) } }),
  { once: true },
);
