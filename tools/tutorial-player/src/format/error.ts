import { InputError, type Wording } from '@manyhands/languages';

/** A fault in a tutorial's files, in words for its author. */
export class TutorialError extends InputError {
  declare readonly file: string;

  constructor(file: string, line: number | undefined, problem: Wording) {
    super(problem, { file, line });
  }
}
