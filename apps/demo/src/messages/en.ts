export const en = {
  together: 'Play together',
  learn: 'Learn',
  studio: 'Make art',
  class: 'See the class',
  'no game': 'This game could not be opened. Go back, and choose it again.',
  stopped: 'The game’s code has stopped with an error. Show this to its author:',
  sample:
    'This is a sample class: who used whose work, and what each earned. A teacher starts a real one, with its gallery, by running',
};
