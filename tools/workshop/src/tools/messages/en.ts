export const en = {
  'not-loaded': 'The workshop’s tools have not been downloaded yet. Try again when the network is back.',
  'no-tsconfig':
    'The build script is tsc, which needs {name}. Bring that file back from the history in the Git panel.',
  'other-build':
    '{name} is built by "{script}", and the workshop can build only with tsc. Change the build script to "tsc", or let "exports" name a JavaScript file that you wrote.',
  hung: 'This took too long, so it was stopped. Your files are safe. Try again.',
  broke: 'The workshop’s tools stopped. Your files are safe. Close other tabs and try again.',
};
