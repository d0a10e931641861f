/** The check asked `node:test` for something that it cannot do. */
export class Misuse extends Error {
  readonly code: string;
  constructor(message: string, code = 'ERR_INVALID_ARG_TYPE') {
    super(message);
    this.code = code;
  }
}
