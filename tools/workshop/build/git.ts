import { bundle, type Parts } from './part.ts';

export const gitParts: Parts = {
  git: async () => (await bundle('src/git/engine/index.ts', { globalName: 'manyhandsGit' })).script,
};
