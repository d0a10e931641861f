import type { Seat, Slots } from '@manyhands/core';

const COLOURS = ['blue', 'red', 'green', 'gold'];
const PAINTS = ['#4d9bff', '#ff5d5d', '#45cf7a', '#ffc53d'];

export const colourOf = (seat: Seat): string => COLOURS[seat] ?? 'blue';
export const paintOf = (seat: Seat): string => PAINTS[seat] ?? '#fff';

/** Art has two sizes of soldier, so that a pack also serves kinds that its artist never saw. */
export const sizeOf = ({ power }: { power: number }): 'small' | 'big' => (power < 5 ? 'small' : 'big');

/** Fills `SIZE` and `COLOUR` in each slot with every size and colour. */
function expand(notes: Record<string, string>): Record<string, string> {
  const each = (slot: string, word: string, values: string[]) =>
    values.map((value) => slot.replace(word, value));
  const entries = Object.entries(notes).flatMap(([pattern, note]) =>
    each(pattern, 'SIZE', ['small', 'big'])
      .flatMap((slot) => each(slot, 'COLOUR', COLOURS))
      .map((slot) => [slot, note]),
  );
  return Object.fromEntries(entries);
}

function describeSlots(): Slots {
  const moments = expand({
    'duel/train/SIZE': 'A soldier is trained',
    'duel/march/SIZE': 'One footstep',
    'duel/death/SIZE': 'A soldier dies',
    'duel/hit/SIZE': 'A soldier hits a castle',
    'duel/victory': 'The duel is won',
  });
  return {
    sounds: moments,
    effects: moments,
    pictures: expand({
      'duel/background': 'The land between two castles, from the side',
      'duel/field': 'The land between three or four castles, from above',
      'duel/castle/whole/COLOUR': 'A castle',
      'duel/castle/damaged/COLOUR': 'A castle at half its health or less',
      'duel/castle/hit/COLOUR': 'A castle as it is hit',
      'duel/castle/ruined/COLOUR': 'A fallen castle',
      'duel/castle/victory/COLOUR': "The winner's castle",
      'duel/soldier/SIZE/train/COLOUR': 'A soldier setting out',
      'duel/soldier/SIZE/march/COLOUR': 'A soldier walking',
      'duel/soldier/SIZE/death/COLOUR': 'A soldier falling',
      'duel/soldier/SIZE/cheer/COLOUR': 'A soldier on the winning side',
      'duel/portrait/SIZE/COLOUR': 'A soldier on its button',
      'duel/coin': 'A coin',
      'duel/heart': 'Health',
      'duel/victory': 'A trophy',
    }),
  };
}

export const slots: Slots = describeSlots();
