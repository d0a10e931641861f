// pnpm reads no package-lock.json. Its `overrides` could name the carried copies, but scoring takes those for edits.

export const HOOK_FILE = '.pnpmfile.cjs';

/** A file that starts otherwise is the student's own. */
export const HOOK_START = '// Manyhands writes this file';

export const HOOK = `${HOOK_START}, so that pnpm uses the packages in .kit/class as npm does.
const lock = ['npm-shrinkwrap.json', 'package-lock.json'].flatMap((name) => {
  try {
    return require('./' + name).packages ?? [];
  } catch {
    return [];
  }
})[0] ?? {};
const project = require('./package.json');
const own = { ...project.dependencies, ...project.optionalDependencies, ...project.devDependencies };
const isFile = (spec) => /^file:\\.kit\\//.test(spec);

/** The copy that Node would find from a package's place. */
function copyOf(key, place) {
  const entry = lock[(place && place + '/') + 'node_modules/' + key];
  if (entry || !place) return [!place && own[key], entry?.resolved].find(isFile);
  return copyOf(key, place.slice(0, Math.max(0, place.lastIndexOf('/node_modules/'))));
}

function readPackage(given) {
  const manifest = structuredClone(given);
  const { name, version } = manifest;
  const isAt = (place) => (lock[place].name ?? place.replace(/.*node_modules\\//, '')) === name;
  const isProject = name === project.name;
  const place = isProject ? '' : Object.keys(lock).find((one) => isAt(one) && lock[one].version === version);
  if (!isProject && !isFile(lock[place]?.resolved ?? own[name])) return given;
  for (const table of ['dependencies', 'optionalDependencies', 'devDependencies', 'peerDependencies']) {
    for (const [key, spec] of Object.entries(manifest[table] ?? {})) {
      const copy = copyOf(key, place ?? '');
      // A version that you have chosen since comes from the class server.
      if (!copy || (isProject && lock['']?.[table]?.[key] !== spec)) continue;
      if (table !== 'peerDependencies') manifest[table][key] = copy;
      else if (!own[key]) {
        delete manifest[table][key];
        manifest.dependencies = { ...manifest.dependencies, [key]: copy };
      }
    }
  }
  return manifest;
}

module.exports = { hooks: { readPackage } };
`;
