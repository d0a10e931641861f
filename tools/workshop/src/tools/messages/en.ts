export const en = {
  'not-loaded': 'The workshop’s tools have not been downloaded yet. Try again when the network is back.',
  hung: 'This took too long, so it was stopped. Your files are safe. Try again.',
  broke: 'The workshop’s tools stopped. Your files are safe. Close other tabs and try again.',
};
