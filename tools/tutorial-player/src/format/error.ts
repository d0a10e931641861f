/** A fault in a tutorial's files, in words for its author. */
export class TutorialError extends Error {
  override name = 'InputError';
  readonly file: string;
  readonly line: number | undefined;
  readonly problem: string;

  constructor(file: string, line: number | undefined, problem: string) {
    super(`${file}${line ? `, line ${line}` : ''}: ${problem}`);
    this.file = file;
    this.line = line;
    this.problem = problem;
  }
}
