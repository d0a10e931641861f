export const en = {
  together: 'Play together',
  learn: 'Learn',
  studio: 'Make art',
  class: 'See the class',
  sample:
    'This is a sample class: who used whose work, and what each earned. A teacher starts a real one, with its gallery, by running',
};
