export const en = {
  'no manifest':
    'There is no package.json in {folder}. Go to your package’s folder, or make one with "manyhands new".',
  'not UTF-8': 'this is not UTF-8 text. Save it with the encoding UTF-8.',
  'not JSON':
    'this is not valid JSON. Look for a missing or extra comma, quote or bracket, and remove comments.',
  'not an object': 'it must hold one object, in curly brackets.',
};
