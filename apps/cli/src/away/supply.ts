import { carryPackages, type Supply } from '@manyhands/class-server/student';
import { InputError } from '@manyhands/languages';
import { isKit, scopeOf } from '@manyhands/package-format';
import { type KitPackage, packKit } from '@manyhands/scaffold';
import { phrase } from '../language.ts';
import { download, type Known, versionsOnServer } from '../points/known.ts';

/** The class's packages come from its file or its server. What they need of the kit is on this computer. */
export function supplyOf({ file, teams }: Known): Supply {
  let kit: Promise<KitPackage[]> | undefined;
  async function inKit(name: string) {
    kit ??= packKit();
    return (await kit).filter((one) => one.name === name);
  }
  return {
    isOurs: (name) => isKit(name) || Object.hasOwn(teams, scopeOf(name)),
    async versions(name) {
      const listed = isKit(name) ? await inKit(name) : file?.versions.filter((one) => one.name === name);
      return listed?.map(({ version }) => version) ?? versionsOnServer(name);
    },
    tarball: async (name, version) =>
      isKit(name)
        ? (await inKit(name)).find((one) => one.version === version)?.tarball
        : download(name, version),
  };
}

/**
 * Makes a project carry the class's packages. Where the server answers, npm can still fetch whatever this could not.
 * Elsewhere npm would wait for over a minute, or ask a public registry for a classmate's name.
 */
export async function carry(folder: string, known?: Known): Promise<void> {
  if (!known) return;
  const carrying = carryPackages(folder, supplyOf(known));
  if (known.isFresh) {
    await carrying.catch((error) => (error instanceof InputError ? undefined : Promise.reject(error)));
    return;
  }
  const { missing } = await carrying;
  if (missing.length > 0)
    throw new InputError(
      phrase(known.file ? 'away.not-in-file' : 'away.not-here', { names: missing.join(', ') }),
    );
}
