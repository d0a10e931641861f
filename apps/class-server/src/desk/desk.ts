import type { Wording } from '@manyhands/languages';
import type { Classroom } from '../classroom.ts';
import type { ClassroomOptions } from '../options.ts';
import { createQueue } from '../tasks.ts';
import { keepWork } from '../work/keep.ts';
import { openDoor } from './door.ts';
import type { Fields } from './form.ts';
import { createTournaments } from './jobs/tournaments.ts';
import { followLessons } from './lessons.ts';
import { createRecent } from './recent.ts';

/** What a page says of the form that was just sent. */
export interface Said {
  notice?: Wording;
  fault?: Wording;
  /** A form that was not saved comes back as it was typed. */
  typed?: { action: string; fields: Fields };
}

/** What the desk keeps while the server runs. All that lasts longer is in the class folder. */
export function openDesk(room: Classroom, options: ClassroomOptions & { pages?: string }) {
  const { encoding, pages } = options;
  const tournaments = createTournaments(room, { encoding, pages });
  return {
    room,
    encoding,
    scorer: room.background.scorer,
    tournaments,
    door: openDoor(room.folder),
    lessonsOf: followLessons(room.folder),
    /** Ends when the class has been scored since the desk last moved a package. */
    settling: Promise.resolve<unknown>(undefined),
    workOf: keepWork(room),
    hasWorkshop: Boolean(options.workshop),
    said: createRecent<Said>(100),
    /** Forms take turns, so that two tabs never change one file at once. */
    inTurn: createQueue(),
    close: tournaments.stop,
  };
}

export type Desk = ReturnType<typeof openDesk>;
