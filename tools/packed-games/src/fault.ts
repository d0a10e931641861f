import type { Fault } from '@manyhands/sandbox';

/** A game's code threw, or passed a limit. The message is English, and is for the game's author. */
export class GameFault extends Error {
  override name = 'GameFault';
  readonly kind: 'time' | 'memory' | 'thrown';

  /** After a fault that `isFatal`, the game answers nothing until it is renewed. */
  constructor(
    readonly during: string,
    readonly fault: Fault,
    readonly isFatal: boolean,
  ) {
    super(
      `In ${during}(): ${fault.kind === 'thrown' && fault.name ? `${fault.name}: ` : ''}${fault.message}`.slice(
        0,
        400,
      ),
    );
    this.kind = fault.kind === 'time' || fault.kind === 'memory' ? fault.kind : 'thrown';
  }
}
