import { composeApp, createMatch, findArt, MismatchError, manualClock, resumeMatch } from '@manyhands/core';
import { describe, expect, test } from 'vitest';
import { bids, fuses, race } from './games.ts';

/** A renderer that only notes what it is told. */
function notepad() {
  const notes = { cues: [], refusals: [], open: 0, refreshes: 0 };
  const renderer = {
    credit: { package: '@sample/notepad' },
    open(stage) {
      notes.open++;
      notes.stage = stage;
      notes.scene = () => stage.scene({ medium: 'text', narrow: false });
      return {
        refresh: () => notes.refreshes++,
        play: (cue) => notes.cues.push(cue.text),
        refuse: (reason) => notes.refusals.push(stage.translate(reason)),
        close: () => notes.open--,
      };
    },
  };
  return { notes, renderer };
}

const presenterOf = (game, more) => ({
  game: game.id,
  scene: (view, presenting) => ({ view, ...presenting }),
  cues: {
    bid: ([seat]) => [{ kind: 'say', text: `bid ${seat}` }],
    total: ([total]) => [{ kind: 'say', text: `total ${total}` }],
  },
  ...more,
});

const picture = { author: 'Sample', licence: 'MIT', frames: [{ src: 'a.png' }] };
const pack = (id, ...slots) => ({
  format: 1,
  id,
  credit: { package: `@sample/${id}` },
  pictures: Object.fromEntries(slots.map((slot) => [slot, picture])),
});
const slots = { pictures: { 'race/flag/red': '', 'race/flag/blue': '', 'race/track': '' } };
const whole = pack('whole', ...Object.keys(slots.pictures));
const compose = (parts) =>
  composeApp({
    game: race,
    presenter: presenterOf(race, { slots }),
    renderer: notepad().renderer,
    art: [whole],
    ...parts,
  });

describe('composing', () => {
  test('the first pack with the slot, or a shorter path of it, answers', () => {
    const packs = [pack('mine', 'race/flag'), whole];
    const from = (slot) => findArt(packs, 'pictures', slot)?.pack.id;
    expect(['race/flag/red', 'race/track', 'race/flagpole'].map(from)).toEqual(['mine', 'whole', undefined]);
  });

  test('credits name what is in use, and no pack that is hidden', () => {
    const { credits, warnings } = compose({
      art: [pack('mine', 'race/flag', 'other/game'), whole, pack('hidden', 'race/track')],
    });
    expect(credits.map((credit) => `${credit.role} ${credit.package}`)).toEqual([
      'game @sample/race',
      'renderer @sample/notepad',
      'art @sample/mine',
      'art @sample/whole',
    ]);
    expect(warnings).toEqual([]);
  });

  test.each(['race/trak', 'track', 'race', 'race/track/red'])('the unused slot %s gets a warning', (slot) => {
    expect(compose({ art: [pack('mine', slot), whole] }).warnings).toEqual([
      expect.stringContaining(`mine, pictures ${slot}:`),
    ]);
  });

  test.each([
    [{ game: { ...race, apply: undefined } }, ['The game has no apply.']],
    [
      { presenter: undefined, renderer: notepad },
      ['The presenter has no game, scene.', 'The renderer has no open.'],
    ],
    [{ art: whole }, ['must be a list']],
    [
      { presenter: presenterOf(race, { slots: { sounds: ['race/horn'] } }) },
      ["sounds as { 'race/slot': 'a note' }"],
    ],
    [{ art: [whole, 'castle.svg'] }, ['The art pack at position 2 has no id, format.']],
    [{ art: [{ ...whole, format: 2 }] }, ['whole needs a newer Manyhands']],
    [{ game: bids, art: [pack('mine', 'race/flag')] }, ['for race, but the game is bids']],
    [
      { art: [{ ...whole, pictures: { ...whole.pictures, 'race/track': 'a.png' } }] },
      ['race/track: add its frames'],
    ],
  ])('mismatch %#: every problem is explained at start-up', (parts, problems) => {
    expect(() => compose(parts)).toThrow(MismatchError);
    expect(() => compose(parts)).toThrow(
      expect.objectContaining({ problems: problems.map((words) => expect.stringContaining(words)) }),
    );
  });

  test('slots with no art are named in a warning', () => {
    const presenter = presenterOf(race, { slots: { sounds: { a: '', b: '', c: '', d: '', e: '' } } });
    expect(compose({ presenter, art: [] }).warnings).toEqual([
      expect.stringContaining('the sounds a, b, c and 2 more.'),
    ]);
  });

  test('a renderer that shows no art needs none', () => {
    expect(compose({ renderer: { artless: true, open() {} }, art: undefined }).warnings).toEqual([]);
  });

  test('a bot of another game is a mismatch', () => {
    expect(() => compose().play({ players: [{}, { bot: { game: 'bids' } }] })).toThrow('A bot is for bids');
  });
});

describe('a session', () => {
  function play(game, settings = {}) {
    const { notes, renderer } = notepad();
    const clock = manualClock();
    const session = composeApp({ game, presenter: presenterOf(game), renderer }).play({ clock, ...settings });
    return {
      notes,
      clock,
      session,
      press: (seat, action, ui) => notes.stage.press({ move: { seat, action }, ui }),
    };
  }

  test('shows the person who is due, and tells each only their own secrets', () => {
    const { notes, press } = play(bids, { script: [6, 2, 0, 0] });
    expect(notes.scene()).toMatchObject({ viewer: 0, people: [0, 1], view: { die: 6 } });
    press(0, { bid: 1 });
    expect(notes.cues).toEqual(['bid 0', 'total 7']);
    expect(notes.scene()).toMatchObject({ viewer: 1, view: { die: 2 }, log: ['bid 0'] });
  });

  test("never shows or plays a bot's seat, or one at another screen", () => {
    const bot = { choose: ({ actions }) => actions[0] };
    const { notes, clock, press } = play(bids, { players: [{ bot }, { name: 'me' }, { remote: true }] });
    press(2, { bid: 1 });
    expect(notes.scene().actions(0)).toEqual([]);
    clock.advance(400);
    expect(notes.scene()).toMatchObject({
      viewer: 1,
      due: [1, 2],
      log: ['bid 0'],
      names: [undefined, 'me', undefined],
    });
  });

  test('a shared screen goes to the first who is due, though the last viewer still is', () => {
    const { notes, press } = play({ ...race, due: ({ turn }) => [turn, 1 - turn] });
    press(0, { add: 1 });
    expect(notes.scene().viewer).toBe(1);
  });

  test('a seed repeats a match of bots', () => {
    const bot = { choose: ({ actions, chance }) => chance.pick(actions) };
    const [first, second, other] = [5, 5, 6].map((seed) => {
      const { clock, session } = play(race, { seed, players: [{ bot }, { bot }] });
      clock.advance(10_000);
      return session.table.view().added;
    });
    expect(first).toEqual(second);
    expect(first).not.toEqual(other);
  });

  test("a refusal is told in the player's language, and keeps what they were choosing", () => {
    const { notes, session, press } = play(race);
    session.setLook({ language: 'he' });
    notes.stage.press({ ui: 'half-made' });
    press(1, { add: 1 }, 'cleared');
    expect([notes.refusals, notes.scene().ui]).toEqual([['זה לא תורך.'], 'half-made']);
    press(0, { add: 1 }, 'cleared');
    expect(notes.scene().ui).toBe('cleared');
  });

  test('pause stops time, events and presses, and loses none of the wait', () => {
    const { notes, clock, session, press } = play(fuses);
    press(0, 100);
    clock.advance(60);
    session.setPaused(true);
    press(0, 100);
    clock.advance(5000);
    expect([notes.scene().view, notes.stage.live(), notes.stage.now()]).toEqual([
      { time: 60, lit: [100], bangs: [] },
      false,
      60,
    ]);
    session.setPaused(false);
    const { refreshes } = notes;
    clock.advance(39);
    expect(notes.refreshes).toBe(refreshes);
    clock.advance(1);
    expect([notes.refreshes, notes.scene().view.bangs]).toEqual([refreshes + 1, [100]]);
  });

  test('a new look keeps the match, a bad one changes nothing, and stopping closes all', () => {
    const { notes, session, press } = play(race);
    press(0, { add: 2 });
    session.setLook({ muted: true });
    expect(() => session.setLook({ art: [null], muted: false })).toThrow(MismatchError);
    expect([notes.open, notes.stage.muted, notes.scene().view.total]).toEqual([1, true, 2]);
    session.stop();
    session.setLook({ muted: false });
    expect([notes.open, session.table.due()]).toEqual([0, []]);
  });

  test('a resumed match has its log back, with no effects played', () => {
    const match = createMatch(bids);
    match.act(0, { bid: 1 });
    const { notes } = play(bids, {
      table: (clock, watch) => resumeMatch(bids, match.replay(), { clock, watch }),
    });
    expect([notes.scene().log, notes.cues]).toEqual([['bid 0'], []]);
  });
});
