export const en = {
  'no-game':
    '{folder} has no game to host. It must export a game with its presenter, a three-function engine, or an app’s config.',
  'redis-address': 'A Redis address looks like redis://127.0.0.1:6379.',
  'redis-silent': 'Redis at {host} did not answer ({reason}). Start it, or check its address.',
  'same-id': 'Two games have the id {id}. Host only one of them.',
  'no-logs': "The rooms' logs cannot be written in {folder} ({code}). Choose another folder.",
};
