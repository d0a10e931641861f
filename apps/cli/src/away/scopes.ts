// No name in a scope of the class may be asked of a public registry, where anyone could publish under it.
import { scopesIn } from '@manyhands/class-server/student';
import { KIT_SCOPE, scopeOf } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import type { Known } from '../points/known.ts';

/** npm fails at once on a registry that is no web address. */
const NOWHERE = 'file:///not-in-the-class-file/';

/** Tells the class's scopes from all others. Away from the server, the project in `folder` may know of newer ones. */
export function classScopes({ teams, file, isFresh }: Known, folder?: string): (scope: string) => boolean {
  const recorded = folder === undefined ? undefined : scopesIn(folder);
  const own = folder === undefined || isFresh ? '' : scopeOf(`${readManifest(folder).name}`);
  return (scope) =>
    scope !== '' &&
    (scope === KIT_SCOPE ||
      Object.hasOwn(teams, scope) ||
      !!recorded?.carried.has(scope) ||
      (!recorded?.outside.has(scope) && (scope === own || !!file?.mayBeOurs(scope))));
}

/** Options for npm. Whatever it still wants in one of the class's scopes, it can then ask only the class server for. */
export function fenceFor(folder: string, known: Known): string[] {
  const isOurs = classScopes(known, folder);
  return [...scopesIn(folder).named]
    .filter((scope) => isOurs(scope.toLowerCase()))
    .map((scope) => `--@${scope}:registry=${known.url || NOWHERE}`);
}
