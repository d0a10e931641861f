export { offersFor, type Picks, type Slot } from './compose/choice.ts';
export {
  type ClassmatesApp,
  type ComposedClassmates,
  classmatesIn,
  composeClassmates,
  findClassmates,
  offersOfKinds,
  ownKindsOf,
} from './compose/classmates.ts';
export { type Composed, createApp, type NewApp } from './compose/compose.ts';
export { readApp } from './compose/earlier.ts';
export { type Earning, earningsOf } from './compose/earnings.ts';
export type { Gallery, Listing } from './compose/gallery.ts';
export { CLASSIC_GAME } from './compose/kit-game.ts';
export { type AppStart, fitsStart } from './compose/starts.ts';
export { type Created, createPackage, type NewPackage } from './create/create.ts';
export { createFromStarter, type FromStarter, type Starter } from './create/starter.ts';
export { type ForGame, SETTINGS as PACKAGE_SETTINGS, type Template } from './create/template.ts';
export { recordEdits } from './edits/built-from.ts';
export { type Edit, type Edits, findEdits } from './edits/edits.ts';
export { type Installed, installedIn } from './edits/installed.ts';
export type { Download } from './edits/originals.ts';
export { findPatchFiles, patchFileFor } from './edits/patch-files.ts';
export { readPatches } from './edits/patches.ts';
export { packCommand } from './kit/command.ts';
export { kitFolders } from './kit/folders.ts';
export { type KitPackage, packKit } from './kit/pack.ts';
export { updateKit } from './kit/update.ts';
export { stampFiles } from './preview/files.ts';
export { previewPieces } from './preview/pieces.ts';
export { createPreview, type Preview, type PreviewSettings } from './preview/preview.ts';
export { type BuiltApp, buildApp } from './site/build.ts';
export type { PackageCredit } from './site/credits.ts';
export type { Played } from './site/scripts.ts';
