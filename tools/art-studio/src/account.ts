// On a class's page every pack belongs to whoever was signed in when it was made.
import { ask, type Classroom, type Me, type OwnPackage } from './classroom.ts';
import { isEmpty, withOpen } from './desk.ts';
import { typedScope } from './names.ts';
import { Problem } from './problem.ts';
import { type Kept, openStorage } from './storage.ts';
import type { Studio } from './studio.ts';
import { joinLedgers } from './versions.ts';

/** Takes over work that only this browser has. It leaves its old place only when it is safe in the new one. */
export async function claim(studio: Studio, { desk, ledger }: Kept, account?: string): Promise<void> {
  const artist = studio.work.artist || desk.work.artist;
  studio.setDesk([...desk.others, { ...desk.work, artist }].reduce(withOpen, studio.desk));
  studio.record({}, joinLedgers(studio.ledger, ledger));
  studio.forgetSteps();
  studio.set({ unclaimed: undefined });
  await studio.saved;
  if (studio.saving === 'saved') await openStorage(account).empty();
}

/** Work with no account goes to the class id that is written in it. If it has none, the studio asks whose it is. */
async function moveIn(studio: Studio, { me, scopes }: Classroom): Promise<void> {
  const { kept: own } = await openStorage(me.id).load(() => true);
  if (own) await claim(studio, own, me.id);
  const { kept } = await openStorage().load(() => true);
  if (!kept || isEmpty(kept.desk.work)) return;
  const scope = typedScope(kept.desk.work);
  if (scope === me.scope || scope === me.id) await claim(studio, kept);
  else if (!scopes.includes(scope)) studio.set({ unclaimed: kept });
}

/** Opens the student's packs. It throws if the server does not answer. */
export async function enter(studio: Studio, api: URL): Promise<void> {
  const about = await ask<Omit<Classroom, 'me'>>(api, 'class');
  const [me, own] = await askOwn(studio, api);
  const classroom = { ...about, me };
  await studio.load();
  // A browser that refuses its storage has nothing to move.
  await moveIn(studio, classroom).catch(() => {});
  const isNewHere = isEmpty(studio.work) && studio.desk.others.length === 0;
  const hasElsewhere = studio.unclaimed || own.some(({ kind }) => kind === 'art');
  studio.set({ classroom, own, dialog: isNewHere && hasElsewhere ? 'packs' : undefined });
}

export const signOut = (studio: Studio) =>
  studio.attempt(async () => {
    await studio.saved;
    // Only the server can clear its cookie, but the cookie also ends with the browser.
    await studio.account?.signOut().catch(() => Promise.reject(new Problem('still-signed-in')));
    return [];
  });

/** The page closes within seconds of another student's sign-in. Until then, it must not act for them. */
async function askOwn({ account }: Studio, api: URL) {
  const answers = await Promise.all([ask<Me>(api, 'me'), ask<OwnPackage[]>(api, 'mine')]);
  if (answers[0].id !== account?.id) throw new Problem('server signed-out');
  return answers;
}

/** Asks the class what the team has published. */
export async function refreshOwn(studio: Studio, api: URL): Promise<OwnPackage[]> {
  const [me, own] = await askOwn(studio, api);
  studio.set({ own, classroom: studio.classroom && { ...studio.classroom, me } });
  return own;
}
