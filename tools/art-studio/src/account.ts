// On a class's page every pack belongs to whoever was signed in when it was made.
import { ask, type Classroom, type Me, type OwnPackage } from './classroom.ts';
import { isEmpty, withOpen } from './desk.ts';
import { typedScope } from './names.ts';
import { isProblem, Problem } from './problem.ts';
import { type Kept, openStorage } from './storage.ts';
import type { Studio } from './studio.ts';
import { newWork } from './work.ts';

/** Takes over the work from before there were accounts. It leaves its old place only when it is safe in the new one. */
export async function claim(studio: Studio, { desk, ledger }: Kept): Promise<void> {
  const artist = studio.work.artist || desk.work.artist;
  studio.setDesk([...desk.others, { ...desk.work, artist }].reduce(withOpen, studio.desk));
  studio.record({}, { ...ledger, ...studio.ledger });
  studio.forgetSteps();
  studio.set({ unclaimed: undefined });
  await studio.saved;
  if (studio.saving === 'saved')
    await openStorage().save({ desk: { work: newWork(), others: [] }, ledger: {} });
}

/** Such work goes to the class id that is written in it. If it has none, the studio asks whose it is. */
async function findUnclaimed(studio: Studio, { me, scopes }: Classroom): Promise<void> {
  const { kept } = await openStorage().load();
  if (!kept || isEmpty(kept.desk.work)) return;
  const scope = typedScope(kept.desk.work);
  if (scope === me.scope || scope === me.id) await claim(studio, kept);
  else if (!scopes.includes(scope)) studio.set({ unclaimed: kept });
}

const whoIsIn = (api: URL) =>
  ask<Me>(api, 'me').catch((error) => {
    if (!isProblem(error, 'server signed-out')) throw error;
    return undefined;
  });

const isShown = ({ classroom }: Studio, me?: Me) =>
  !!me && me.id === classroom?.me.id && me.scope === classroom.me.scope;

async function enter(studio: Studio, api: URL, me?: Me): Promise<void> {
  if (isShown(studio, me)) return;
  studio.set({ classroom: undefined, dialog: undefined, unclaimed: undefined, own: [], notice: undefined });
  const about = await ask<Omit<Classroom, 'me'>>(api, 'class');
  studio.set({ className: about.name });
  if (!me) return;

  const classroom = { ...about, me };
  await studio.useAccount(me.id);
  // A browser that refuses its storage has nothing to claim.
  await findUnclaimed(studio, classroom).catch(() => {});
  const own = await ask<OwnPackage[]>(api, 'mine').catch(() => []);
  const isNewHere = isEmpty(studio.work) && studio.desk.others.length === 0;
  const hasElsewhere = studio.unclaimed || own.some(({ kind }) => kind === 'art');
  studio.set({ classroom, own, dialog: isNewHere && hasElsewhere ? 'packs' : undefined });
}

/** Shows the packs of whoever is signed in now, or else the sign-in form. Another tab may have changed that. */
export async function checkAccount(studio: Studio, api: URL): Promise<void> {
  const me = await whoIsIn(api);
  if (!isShown(studio, me)) await studio.inTurn(() => enter(studio, api, me));
}

export async function signIn(studio: Studio, api: URL, fields: object): Promise<void> {
  await ask(api, 'sign-in', JSON.stringify(fields));
  await checkAccount(studio, api);
}

export const signOut = (studio: Studio, api: URL) =>
  studio.attempt(async () => {
    await ask(api, 'sign-out', '{}').catch((error) => {
      // Only the server can clear its cookie, but the cookie also ends with the browser.
      throw isProblem(error, 'no-server') ? new Problem('still-signed-in') : error;
    });
    await enter(studio, api);
    return [];
  });

/** Asks the class what the team has published, and makes sure that it is still the same artist who asks. */
export async function refreshOwn(studio: Studio, api: URL): Promise<OwnPackage[]> {
  try {
    const [me, own] = await Promise.all([ask<Me>(api, 'me'), ask<OwnPackage[]>(api, 'mine')]);
    if (me.id !== studio.classroom?.me.id) throw new Problem('server signed-out');
    studio.set({ own });
    return own;
  } catch (error) {
    if (isProblem(error, 'server signed-out')) checkAccount(studio, api).catch(() => {});
    throw error;
  }
}
