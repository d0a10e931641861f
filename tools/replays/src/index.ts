export { describeMove } from './describe.ts';
export { type Projector, projectReplay } from './projector.ts';
export { MOST_REPLAY_BYTES, readReplay } from './read.ts';
export { isSealed, shareable, withFreshLuck } from './secrets.ts';
export { type Timeline, timelineOf } from './timeline.ts';
