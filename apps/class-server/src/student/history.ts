import { spawnSync } from 'node:child_process';
import { packHistory, UNREADABLE_HISTORY } from '@manyhands/course/hand-in';
import type { Wording } from '@manyhands/languages';
import type { Files } from '../shelf/tarball.ts';

export interface History {
  /** Of the commits' authors and co-authors, before and after .mailmap, in lower case. */
  emails: string[];
  /** Only git itself can tell, so it is `false` where git is not installed. */
  hasUncommitted: boolean;
}

/** The history as it is sent, under `.git/`; or why it cannot be read; or neither, if there are no commits. */
export function readHistory(folder: string): { files?: Files; history?: History; unreadable?: Wording } {
  try {
    const packed = packHistory(folder);
    if (!packed) return {};
    const { stdout } = spawnSync('git', ['status', '--porcelain', '--', '.'], { cwd: folder });
    return { files: packed.files, history: { emails: packed.emails, hasUncommitted: stdout?.length > 0 } };
  } catch (error) {
    return { files: new Map(UNREADABLE_HISTORY), unreadable: error as Error };
  }
}
