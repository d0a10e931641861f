import { join } from 'node:path';
import { carryPackages, type Supply } from '@manyhands/class-server/student';
import { InputError } from '@manyhands/languages';
import { isKit, scopeOf } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { type KitPackage, packKit } from '@manyhands/scaffold';
import { phrase } from '../language.ts';
import { download, type Known, versionsOnServer } from '../points/known.ts';
import { classScopes } from './scopes.ts';

/** The class's packages come from its file or its server. What they need of the kit is on this computer. */
export function supplyOf(known: Known, folder?: string): Supply {
  const { file } = known;
  const isClassScope = classScopes(known, folder);
  let kit: Promise<KitPackage[]> | undefined;
  async function inKit(name: string) {
    kit ??= packKit();
    return (await kit).filter((one) => one.name === name);
  }
  return {
    isOurs: (name) => isClassScope(scopeOf(name).toLowerCase()),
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

/** Only a registry can say what a tag such as `latest` stands for, so npm takes no carried copy for one. */
async function refuseTags(folder: string, supply: Supply): Promise<void> {
  const { dependencies, devDependencies } = readManifest(folder);
  for (const [name, tag] of Object.entries({ ...dependencies, ...devDependencies })) {
    if (!supply.isOurs(name) || !/^(?![vx](\d|\.|$))[a-z][\w.-]*$/i.test(`${tag}`)) continue;
    const version = (await supply.versions(name)).at(-1);
    if (version)
      throw new InputError(phrase('away.tag', { name, tag: `${tag}`, version }), {
        file: join(folder, 'package.json'),
      });
  }
}

/**
 * Makes a project carry the class's packages. Where the server answers, npm can still fetch whatever this could not.
 * Elsewhere npm would wait for a silent server, or ask a public registry for a classmate's name.
 */
export async function carry(folder: string, known?: Known): Promise<void> {
  if (!known) return;
  const supply = supplyOf(known, folder);
  if (!known.isFresh) await refuseTags(folder, supply);
  const carrying = carryPackages(folder, supply);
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
