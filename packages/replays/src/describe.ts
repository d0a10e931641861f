import type { Replay, Seat, Text } from '@manyhands/core';
import type { AnyParts } from './any.ts';
import { projectReplay } from './projector.ts';

/** What the presenter would say if this move were made at the replay's end. With nothing to say, the move as JSON. */
export function describeMove(
  { game, presenter }: Pick<AnyParts, 'game' | 'presenter'>,
  replay: Replay,
  seat: Seat,
  action: unknown,
): Text[] {
  const said: Text[] = [];
  const renderer: AnyParts['renderer'] = {
    artless: true,
    open: () => ({
      play: (cue) => cue.kind === 'say' && said.push(cue.text),
      refresh() {},
      refuse() {},
      close() {},
    }),
  };
  const projector = projectReplay({ game, presenter, renderer }, replay);
  projector.setViewer(seat);
  projector.seek(Infinity);
  projector.preview(seat, action);
  projector.stop();
  return said.length ? said : [JSON.stringify(action)];
}
