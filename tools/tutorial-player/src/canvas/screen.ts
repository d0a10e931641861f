// An easel and buttons that only note what is asked of them. It runs inside the sandbox, for checks and for play.

/** One call of the easel, with the keys of its place. */
export type Mark = { kind: 'draw' | 'box' | 'write' | 'play' | 'burst' } & Record<string, unknown>;

export const CANVAS = { width: 960, height: 480 };
export const MOST_MARKS = 500;
export const MOST_BUTTONS = 9;

const BOX = ['x', 'y', 'width', 'height'];
const shown = (value: unknown) => (typeof value === 'string' ? `the text "${value}"` : `${value}`);

function needFunction(call: string, given: unknown) {
  if (typeof given !== 'function') throw new TypeError(`${call} needs a function, not ${shown(given)}.`);
}

export function createScreen() {
  const marks: Mark[] = [];
  const buttons: { text: string; press(): unknown }[] = [];
  let paint: ((now: number) => void) | undefined;

  function note(kind: Mark['kind'], place: unknown, numbers: string[], more: object = {}) {
    const given = Object(place);
    const wrong = numbers.find((name) => !Number.isFinite(given[name]));
    if (wrong) throw new TypeError(`easel.${kind} needs a number for ${wrong}, not ${shown(given[wrong])}.`);
    if ('slot' in more && typeof more.slot !== 'string')
      throw new TypeError(`easel.${kind} needs the name of a slot first, not ${shown(more.slot)}.`);
    if (marks.length === MOST_MARKS)
      throw new RangeError(`The easel takes ${MOST_MARKS} calls in one frame at most.`);
    marks.push({ ...given, ...more, kind });
  }

  return {
    easel: {
      ...CANVAS,
      everyFrame(given: (now: number) => void) {
        needFunction('easel.everyFrame', given);
        paint = given;
      },
      draw: (slot: string, place: object) => note('draw', place, BOX, { slot }),
      box: (box: object) => note('box', box, BOX),
      write: (text: unknown, place: object) => note('write', place, ['x', 'y'], { text: `${text}` }),
      play: (slot: string) => note('play', {}, [], { slot }),
      burst: (slot: string, at: object) => note('burst', at, ['x', 'y'], { slot }),
    },
    addButton(text: unknown, press: () => unknown) {
      needFunction('addButton', press);
      if (buttons.length === MOST_BUTTONS)
        throw new RangeError(`There can be ${MOST_BUTTONS} buttons at most.`);
      buttons.push({ text: `${text}`, press });
    },
    buttons,
    /** Gives the calls since the last time. */
    take: (): Mark[] => marks.splice(0),
    /** Paints one frame, and gives its calls. Sounds and effects from before it come first. */
    frame(): Mark[] {
      const before = marks.splice(0).filter(({ kind }) => kind === 'play' || kind === 'burst');
      paint?.(performance.now());
      return [...before, ...marks.splice(0)];
    },
  };
}
