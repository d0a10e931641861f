import type { ClassFile, Outlook } from '@manyhands/class-server/student';

/** What this computer knows of the class. */
export interface Known extends Outlook {
  /** Whose it is. */
  url: string;
  id: string;
  /** This computer's time when the server's was `now`. */
  askedAt: number;
  isFresh: boolean;
  /** The class file that stands in for the server. If nobody is signed in, `team` is empty. */
  file?: ClassFile;
}
