export const en = {
  'no-name': '{file} has no name. Add one.',
  'build-first': 'Install and build the package first.',
  'load-failed': '{folder} failed as it was loaded: {reason}',
  'no-game':
    '{folder} does not export both a game and its presenter, which rooms need. A three-function engine cannot be hosted.',
  'redis-address': 'A Redis address looks like redis://127.0.0.1:6379.',
  'redis-silent': 'Redis at {host} did not answer ({reason}). Start it, or check its address.',
  'same-id': 'Two games have the id {id}. Host only one of them.',
  'no-logs': "The rooms' logs cannot be written in {folder} ({code}). Choose another folder.",
};
