import type { Replay, Seat, Text } from '@manyhands/core';
import type { AnyParts } from './any.ts';
import { projectReplay } from './projector.ts';

const unseen: AnyParts['renderer'] = {
  artless: true,
  open: () => ({ play() {}, refresh() {}, refuse() {}, close() {} }),
};

/** What the presenter would say if this move were made at the replay's end. With nothing to say, the move as JSON. */
export function describeMove(
  { game, presenter }: Pick<AnyParts, 'game' | 'presenter'>,
  replay: Replay,
  seat: Seat,
  action: unknown,
): Text[] {
  const projector = projectReplay({ game, presenter, renderer: unseen }, replay);
  projector.setViewer(seat);
  projector.seek(Infinity);
  const said = projector.preview(seat, action);
  projector.stop();
  return said;
}
