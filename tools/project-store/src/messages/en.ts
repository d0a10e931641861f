export const en = {
  'big-file': '{path} is over {most} MB, which is the limit for one file. Use a smaller one.',
  'big-project':
    'A project can hold {most} MB, with its history. Delete large pictures or sounds that it does not need.',
  'many-files': 'A project can hold {most} files, with its history. Delete files that it does not need.',
  'many-projects': 'You can have {most} projects. Delete one that you do not need.',
  full: 'All your saved work together can take {most} MB. Delete a project or an art pack that you do not need.',
  'bad-path': 'A file cannot be named “{path}”. Use a short name such as src/game.js.',
  'read-only': 'You can only look at these projects.',
  'no-project': 'You have no project at this address.',
  away: 'The class server does not answer. Try again when the network is back.',
};
