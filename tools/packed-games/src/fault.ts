/** A game's code threw, or passed a limit. The message is English, for its author, and ends with the file and line. */
export class GameFault extends Error {
  override name = 'GameFault';

  /** `during` is the game's function. After a fault that `isFatal`, the game answers nothing until it is renewed. */
  constructor(
    message: string,
    readonly kind: 'time' | 'memory' | 'thrown',
    readonly during: string,
    readonly isFatal: boolean,
  ) {
    super(message);
  }
}
