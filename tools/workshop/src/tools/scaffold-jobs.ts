import { buildApp, createPackage, type NewPackage, type Played } from '@manyhands/scaffold';
import { filesIn, PROJECT } from './mirror.ts';

/** The files of a new package. It is run on an empty folder. */
export async function create(settings: NewPackage) {
  await createPackage(PROJECT, { ...settings, isBare: true });
  return filesIn();
}

/** The files of an app's `dist`. */
export async function buildSite({ played }: { played?: Played }) {
  const { folder, ...built } = await buildApp(PROJECT, undefined, played);
  return { ...built, files: filesIn(folder) };
}
