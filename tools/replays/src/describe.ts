import {
  type AnyGame,
  composeApp,
  manualClock,
  type Replay,
  resumeMatch,
  type Seat,
  type Stage,
  type Text,
} from '@manyhands/core';
import type { AnyParts } from './any.ts';
import { withFreshLuck } from './secrets.ts';

/** The same rules, which fall silent from an action's first draw of luck until its end. */
function silentAfterLuck(game: AnyGame, onDraw: () => void): AnyGame {
  return {
    ...game,
    apply(state, seat, action, tools) {
      let drawn = false;
      const chance = new Proxy(tools.chance, {
        get: (draws, way) => (given: unknown) => {
          drawn = true;
          onDraw();
          return Reflect.get(draws, way)(given);
        },
      });
      game.apply(state, seat, action, {
        chance,
        emit: (...event) => drawn || tools.emit(...event),
        whisper: (...event) => drawn || tools.whisper(...event),
      });
    },
  };
}

/** `{ type: 'roll' }` is `roll`. Anything more is written as JSON. */
function spelt(action: unknown): string {
  const [only, more] = typeof action === 'object' ? Object.values(action ?? {}) : [action];
  return typeof only === 'string' && more === undefined ? only : JSON.stringify(action);
}

/** Makes a move out of sight. Its words tell nothing that luck would decide, and `lucky` says whether there is any. */
export function tryMove(
  { game, presenter }: Pick<AnyParts, 'game' | 'presenter'>,
  replay: Replay,
  seat: Seat,
  action: unknown,
): { words: Text[]; lucky: boolean } {
  const words: Text[] = [];
  let lucky = false;
  let stage!: Stage;
  const renderer: AnyParts['renderer'] = {
    artless: true,
    open(given) {
      stage = given;
      return {
        play: (cue) => cue.kind === 'say' && words.push(cue.text),
        refresh() {},
        refuse() {},
        close() {},
      };
    },
  };
  const rules = silentAfterLuck(game, () => {
    lucky = true;
  });
  // The replay's script may not fit this move.
  const past = withFreshLuck(game, replay);
  const session = composeApp({ game, presenter, renderer }).play({
    players: Array.from({ length: replay.players }, (_, other) => ({
      name: replay.names?.[other] || undefined,
      remote: other !== seat,
    })),
    table: () => resumeMatch(rules, past, { clock: manualClock() }),
  });
  const { targets = [], panels = [] } = stage.scene({ medium: 'pixels', narrow: false });
  const button = [...targets, ...panels.flatMap((panel) => panel.targets ?? [])].find(
    ({ move }) => JSON.stringify(move?.action) === JSON.stringify(action),
  );
  lucky = false;
  session.table.act(seat, action);
  session.stop();
  return { words: words.length ? words : [button?.label ?? spelt(action)], lucky };
}

/**
 * What the presenter would say if this move were made at the replay's end, up to its first draw of luck. With nothing
 * to say, the label of its button, or else the move itself.
 */
export const describeMove = (...given: Parameters<typeof tryMove>): Text[] => tryMove(...given).words;
