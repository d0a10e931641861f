export const en = {
  credits: 'Credits',
  back: 'Back to the game',
  packages: 'Packages',
  tutorials: 'Tutorials followed',
  art: 'Pictures, sounds and effects',
  package: 'Package',
  kind: 'Kind',
  author: 'By',
  licence: 'Licence',
  source: 'Found at',
  pieces: 'Pieces',
  patched: '(edited)',
};
