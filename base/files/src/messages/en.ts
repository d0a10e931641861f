export const en = {
  'not-written': '{file} cannot be written ({code}). {fix}',
  full: 'The disk is full. Free some space, and try again.',
  'too-large': 'It is larger than this disk allows. Choose another place.',
  refused:
    'Another program has it open, or you may not write there. Close it, or choose another place, and try again.',
  'read-only': 'The disk is read-only. Choose another place.',
  'no-folder': 'Its folder does not exist. Make the folder, or choose another place.',
  'is-folder': 'A folder has that name. Choose another name.',
  exists: 'It is there already. Choose another name.',
  'long-name': 'Its name is too long. Choose a shorter one.',
  other: 'Check the disk, and try again.',
};
