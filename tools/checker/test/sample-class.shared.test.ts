import { checkPackage } from '@manyhands/checker';
import { sharedPath } from '@manyhands/testing';
import { expect, test } from 'vitest';

const folderOf = (id) => sharedPath(`data/sample-class/submissions/${id}`);

// They were written to be scored, so they have no README.
test.each(['sara', 'reza', 'omid', 'mina', 'lior', 'dana'])('%s lacks only a README', async (id) => {
  const dependencies = { '@sara/engine': folderOf('sara'), '@owls/art': folderOf('owls-art') };
  const { problems } = await checkPackage(folderOf(id), { dependencies });
  expect(problems.map(({ code }) => code)).toEqual(['readme-missing']);
});
