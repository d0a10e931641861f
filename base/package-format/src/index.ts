export { appFiles, type EntryFields, entriesOf, gameEntriesOf, targetOf } from './entries.ts';
export {
  isKind,
  KIND_NAMES,
  KINDS,
  type Kind,
  kindsAt,
  type Provided,
  type Role,
  rolesOf,
  USUAL_LEVELS,
} from './kinds.ts';
export {
  type Dependencies,
  isKit,
  KIT_SCOPE,
  listedBy,
  type Manifest,
  parseManifest,
  scopeOf,
} from './manifest.ts';
export { messages as manifestMessages } from './messages/index.ts';
export {
  describeGames,
  type Exported,
  exportsOf,
  findPlugins,
  RULES,
  type Shape,
  shapeOf,
  withGroups,
} from './plugins.ts';
