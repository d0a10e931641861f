// Every change to the teacher's files takes this road: plan it, see whose totals it alters, and only then save it.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Edit, movedPlace, readAfter, saveEdits } from '@manyhands/course/edit';
import { moveSync, writeWholeSync } from '@manyhands/files';
import type { Wording } from '@manyhands/languages';
import type { ComponentChildren } from 'preact';
import { dataFolder } from '../storage.ts';
import type { Desk, Said } from './desk.ts';
import type { Form } from './form.ts';
import type { Change } from './jobs/scoring.ts';
import { soon } from './parts/frame.tsx';
import { phrase, slip } from './phrase.ts';
import { createRecent } from './recent.ts';
import { tryOut } from './trial.ts';
import { type DeskVisit, deskUrl, type Outcome } from './visit.ts';

export interface Plan {
  edits: Edit[];
  /** Entries of `submissions/` that go to `withdrawn/`, or back. */
  moved?: string[];
  /** Adds files to the class folder, or to a copy of it. A plan that has this has no edits and moves nothing. */
  add?(folder: string): void;
  /** It is saved with no question if it alters nobody's total. */
  isQuiet?: boolean;
  /** It cannot alter a total, so the class is not scored. */
  isPointless?: boolean;
  /** What the teacher is shown, beside the totals. If this changes before they save, they are asked again. */
  gist?: unknown;
  show?(visit: DeskVisit): ComponentChildren;
  /** The classmates who would lose points, and the edits that let them keep those. */
  spare?(changes: Change[]): { losers: Change[]; edits(): Edit[] };
}

export interface Proposal {
  title: Wording;
  /** It is asked anew for each look and for the save, so that it starts from the files as they are then. */
  plan(): Plan | Promise<Plan>;
  /** Where the teacher goes afterwards, if not back. */
  to?: string;
}

export interface Pending extends Proposal {
  desk: Desk;
  back: string;
  typed: Said['typed'];
  isSaved?: boolean;
}

export const pending = createRecent<Pending>(50);

const isEmpty = ({ edits, moved = [], add }: Plan) => edits.length + moved.length === 0 && !add;

export async function weigh({ desk, plan: make }: Pending) {
  const plan = await make();
  const { edits, moved = [], add, isQuiet, isPointless } = plan;
  const { folder, shelf } = desk.room;
  const after = isPointless ? undefined : await readAfter(folder, edits, desk.encoding);
  const hasPoints = readdirSync(shelf.submissions).length > 0 || desk.room.setup().rulings.length > 0;
  const isScored = after?.students.length && !isEmpty(plan) && (hasPoints || !isQuiet);
  const changes = isScored ? await (add ? tryOut(desk, add) : desk.scorer.ask('compare', edits, moved)) : [];
  return { plan, changes, seen: hash('sha1', JSON.stringify([changes, moved, plan.gist])) };
}

/** As scoring names it, whatever capitals the teacher gave the folder. */
export function pathOfPlace(folder: string, place: string): string {
  const [top = '', ...rest] = place.split('/');
  return join(folder, readdirSync(folder).find((name) => name.toLowerCase() === top) ?? top, ...rest);
}

/** What the desk replaces is kept, so that no slip there loses a roster or an announcement. */
function keepEarlier(folder: string, edits: Edit[]): void {
  const time = new Date().toISOString().replaceAll(':', '-');
  for (const { path, before } of edits)
    if (before)
      writeWholeSync(join(dataFolder(folder, 'earlier'), `${time} ${path}`), before, { mode: 0o600 });
}

export async function save(one: Pending, plan: Plan): Promise<Outcome> {
  const { edits, moved = [] } = plan;
  const { folder, shelf, refresh } = one.desk.room;
  await shelf.inTurn(async () => {
    const done: [string, string][] = [];
    try {
      for (const place of moved) {
        const other = movedPlace(place);
        const [from, to] = [pathOfPlace(folder, place), pathOfPlace(folder, other)];
        if (existsSync(to)) throw slip('package.in-the-way', { place: other });
        mkdirSync(dirname(to), { recursive: true });
        moveSync(from, to);
        done.push([from, to]);
      }
      keepEarlier(folder, edits);
      saveEdits(folder, edits);
      plan.add?.(folder);
    } catch (error) {
      for (const [from, to] of done.reverse()) moveSync(to, from);
      throw error;
    } finally {
      if (moved.length > 0) await shelf.rescan();
    }
  });
  one.isSaved = true;
  if (moved.length > 0) one.desk.room.lookAgain();
  await refresh().catch(() => {});
  if (moved.length > 0) one.desk.settling = one.desk.room.background.freshStandings();
  return { to: one.to ?? one.back, notice: phrase(isEmpty(plan) ? 'unchanged' : 'saved') };
}

/** Saves a quiet change at once, and leads to the page that shows any other. */
export async function propose({ desk }: DeskVisit, { fields }: Form, proposal: Proposal): Promise<Outcome> {
  const one: Pending = {
    ...proposal,
    desk,
    back: fields.back ?? '/desk',
    typed: { action: fields.form ?? '', fields },
  };
  const { edits, isQuiet, isPointless } = await one.plan();
  // A fault in what was typed is shown beside the form.
  if (!isPointless) await readAfter(desk.room.folder, edits, desk.encoding);
  const weighed = isQuiet ? await soon(weigh(one)) : undefined;
  if (weighed?.plan.isQuiet && weighed.changes.length === 0) return save(one, weighed.plan);
  return { to: deskUrl('/review', { id: pending.add(one) }) };
}
