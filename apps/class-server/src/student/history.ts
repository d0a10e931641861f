import { spawnSync } from 'node:child_process';
import { packHistory } from '@manyhands/course/folder';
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
    // With a `.git` that holds no commit to start from, the teacher gets a finding and can give the points.
    const files: Files = new Map([['.git/packed-refs', Buffer.from('unreadable refs/heads/line-1\n')]]);
    return { files, unreadable: error as Error };
  }
}
