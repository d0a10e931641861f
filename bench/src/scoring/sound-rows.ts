import { madeUpTune, SAVINGS, wav } from '../../../tools/course/test/support/sounds.ts';
import { accuse, freshRandom, isAsked, plant } from './trials.ts';

const SOUNDS = 100;

export async function soundRows(): Promise<void> {
  const random = freshRandom();
  const tunes = Array.from({ length: SOUNDS }, () => madeUpTune(random));
  const saved = (saving = {}) =>
    tunes.map((tune, of) => ({ name: `sound ${of}`, files: { 'hit.wav': wav(tune, saving) }, of }));
  for (const [name, saving] of Object.entries(SAVINGS)) {
    const label = `sound, at least a possible copy: ${name}`;
    if (isAsked(label)) await plant(label, 'art', saved(), saved(saving), 'possible');
  }
  if (isAsked('different sounds')) await accuse('different sounds', 'art', saved());
}
