// What adding or removing a package changes. Nothing here changes the project, so a trial can use it too.
import { InputError } from '@manyhands/languages';
import { isKit } from '@manyhands/package-format';
import type { Listing } from '@manyhands/scaffold';
import { type Files, manifestOf } from '../../files.ts';
import type { PanelProps } from '../../panel.ts';
import { toolsOn } from '../../tools/tools.ts';
import { withDependency, withoutDependency, withVersion } from '../dependencies.ts';
import { importersOf } from '../install/wanted.ts';
import { installFor } from '../installed.ts';
import type { Listed, Offer, Remark, Shop } from '../offer.ts';
import { phrase } from '../words.ts';

export interface Plan {
  readonly changes: ReadonlyMap<string, Uint8Array | undefined>;
  readonly remarks: readonly Remark[];
}

export const withChanges = (files: Files, changes: Plan['changes']): Files =>
  new Map(
    [...new Map([...files, ...changes])].flatMap(([path, bytes]) => (bytes ? [[path, bytes] as const] : [])),
  );

const ofManifest = (json: Uint8Array): Plan => ({ changes: new Map([['package.json', json]]), remarks: [] });

/** The tools get the installed packages too, since `compose` keeps those that are edited. */
async function composed(
  files: Files,
  installed: Files,
  shop: Shop,
  name: string,
  isAdded: boolean,
): Promise<Plan> {
  const tools = toolsOn(new Map([...files, ...installed]));
  const { changes, remarks } = await tools.run('compose', { shop, name, isAdded }, { lane: 'preview' });
  return { changes: new Map(changes), remarks };
}

export function planAdding(
  files: Files,
  installed: Files,
  shop: Shop,
  { name, version }: Listing,
  { way }: Offer,
) {
  if (way === 'pick' || way === 'classmates') return composed(files, installed, shop, name, true);
  const field = way === 'list' ? 'devDependencies' : 'dependencies';
  return ofManifest(withDependency(files.get('package.json'), field, name, version));
}

/** A package that the student's own code still imports stays listed, or the project would stop working. */
export async function planRemoving(
  files: Files,
  installed: Files,
  shop: Shop,
  { key }: Pick<Listed, 'key'>,
): Promise<Plan> {
  const isApp = manifestOf(files)?.manyhands?.kind === 'app';
  const plan = isApp
    ? await composed(files, installed, shop, key, false)
    : { changes: new Map(), remarks: [] };
  const after = withChanges(files, plan.changes);
  const [file] = importersOf(key, after).filter(() => !isKit(key));
  if (file)
    return { ...plan, remarks: plan.remarks.length > 0 ? plan.remarks : [{ about: 'imported', file }] };
  if (isKit(key)) return plan;
  const json = withoutDependency(after.get('package.json'), key);
  return { ...plan, changes: new Map([...plan.changes, ['package.json', json]]) };
}

export const planVersion = (files: Files, { key, name }: Listed, version: string): Plan =>
  ofManifest(withVersion(files.get('package.json'), key, name, version));

/** The project's files and its packages, as they would be. A package `key` that cannot be had is refused. */
export async function foresee({ classroom }: PanelProps, files: Files, { changes }: Plan, key?: string) {
  const after = withChanges(files, changes);
  const install = await installFor(after, classroom);
  const missing = install?.missing.find((one) => one.key === key && !one.through);
  if (missing) throw missing.fault;
  return { files: after, installed: install?.files ?? new Map() };
}

/** All of a plan, or none if a file that it writes was changed while it was made. */
export function carryOut({ project }: PanelProps, from: Files, { changes }: Plan): void {
  const file = [...changes.keys()].find((path) => project.files().get(path) !== from.get(path));
  if (file) throw new InputError(phrase('changed-meanwhile', { file }));
  project.change(changes);
}
