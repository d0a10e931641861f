/** One of the teacher's test files, with all that it imports. It is JSON data. */
export interface TeachersCheck {
  /** From the class folder, such as `checks/private/filter.test.js`. */
  readonly path: string;
  readonly kind: string;
  readonly isPrivate: boolean;
  /** The text of each, by its path from the class folder. */
  readonly files: { readonly [path: string]: string };
}

/** What came of one of the teacher's tests. */
export interface Verdict {
  readonly name: string;
  readonly outcome: 'passed' | 'failed' | 'skipped' | 'todo';
  readonly isPrivate?: boolean;
}

export const isPrivatePath = (path: string): boolean => /^checks\/private\//i.test(path);
