import { composeApp } from '@manyhands/core';
import { ticTacToe, ticTacToePresenter } from '@manyhands/tic-tac-toe';
import { afterEach, describe, expect, test } from 'vitest';
import { emulated, piped } from './terminals.ts';

const firstFree = { choose: ({ actions }) => actions[0] };
const opened = [];
afterEach(() => {
  for (const terminal of opened.splice(0)) terminal.close();
});

function start(place, { presenter = ticTacToePresenter, language = 'en', ...settings } = {}) {
  const { terminal } = place;
  opened.push(terminal);
  const app = composeApp({ game: ticTacToe, presenter, renderer: terminal, language });
  const session = app.play({ clock: terminal.clock, pace: 1, ...settings });
  const shows = () => expect.poll(place.text, { timeout: 15_000, interval: 10 });
  const cells = () => session.table.view().cells;
  return { ...place, session, shows, cells, ended: terminal.attend(session) };
}

const showing = (scene) => ({
  game: 'tic-tac-toe',
  scene: (view, presenting) => ({ width: 100, height: 50, items: [], ...scene(view, presenting) }),
});

/** Played by typing a cell's number. */
const prompting = showing((board, { display: { typed }, people }) => {
  const waiting = !people.includes(board.turn);
  const press = { id: 'typed', label: '', move: { seat: board.turn, action: Number(typed) } };
  const pages = { long: { page: Array.from({ length: 30 }, (_, row) => [`row ${row}.`]) } };
  const reply = pages[typed] ?? (waiting ? undefined : /^\d$/.test(typed) ? { press } : { refusal: 'No.' });
  return {
    lines: Array(20).fill([board.cells.map((owner) => owner ?? '-').join('')]),
    status: 'Which cell?',
    prompt: { label: ['me'], waiting, reply },
  };
});

describe('taking a move back', () => {
  test('Backspace does it at a keyboard, once', async () => {
    const { type, shows, cells } = start(emulated());
    await shows().toContain('X to play');
    type('51');
    await shows().toContain('Backspace undoes');
    type('\x7f');
    await shows().toContain('A move was taken back.');
    type('\x7f');
    await shows().toContain('You can only undo your own last move');
    expect(cells()).toEqual([null, null, null, null, 0, null, null, null, null]);
  });

  test.each([
    ['a prompt', emulated, prompting, 'en', '4\rUNDO\r0\r'],
    ['a prompt, in Persian', emulated, prompting, 'fa', '4\rپس گرفتن\r0\r'],
    ['a prompt in a pipe', () => piped('4\nundo\n0\n'), prompting, 'en'],
    ['targets in a pipe, in Hebrew', () => piped('5\nביטול מהלך\n1\n'), ticTacToePresenter, 'he'],
  ])('the word does it at %s', async (_, open, presenter, language, keys) => {
    const { type, cells } = start(open(), { presenter, language });
    if (keys) type(keys);
    await expect.poll(cells).toEqual([0, ...Array(8).fill(null)]);
  });
});

describe('at a keyboard', () => {
  test('plays tic-tac-toe by keys, leaves the last board and restores the terminal', async () => {
    const { type, shows, ended, emulator, state } = start(emulated());
    await shows().toContain('X to play');
    expect([emulator.buffer.active.type, state.raw]).toEqual(['alternate', true]);
    type('55');
    await shows().toContain('That cell is taken.');
    type('1248');
    await shows().toMatch(/X wins!\s+Press Enter to leave/);
    type('\r');
    expect(await ended).toBe('over');
    await shows().not.toContain('Press Enter');
    await shows().toContain('X wins!');
    expect([emulator.buffer.active.type, state.raw]).toEqual(['normal', false]);
  });

  test('reaches targets with the arrows, and takes keys from a Persian keyboard', async () => {
    const { type, shows, cells } = start(emulated());
    type('\x1b[C\x1b[C');
    await shows().toContain('[2] Row 1, column 2: free');
    type('\r۹');
    await shows().toContain('Row 3, column 3: O');
    expect(cells()).toEqual([null, 0, null, null, null, null, null, null, 1]);
  });

  test.each([
    ['\x03', 'quit'],
    ['\x04', 'end-of-input'],
  ])('%j leaves', async (key, ending) => {
    const { type, shows, ended, state } = start(emulated());
    await shows().toContain('X to play');
    type(key);
    expect(await ended).toBe(ending);
    expect(state.raw).toBe(false);
  });

  test('a closed terminal ends play without a crash', async () => {
    const { shows, hangUp, ended } = start(emulated());
    await shows().toContain('X to play');
    hangUp();
    expect(await ended).toBe('end-of-input');
  });

  test('draws shapes in their colours, and without any under NO_COLOR', async () => {
    for (const env of [{ COLORTERM: 'truecolor' }, { NO_COLOR: '1' }]) {
      const { type, shows, state, text } = start(emulated({ env }));
      type('5');
      await shows().toContain('O to play');
      expect(state.bytes.includes('38;2;98;168;255')).toBe(!env.NO_COLOR);
      expect(/\[[\d;]*;[349]\d/.test(state.bytes.replace(/\[\d+;\d+H/g, ''))).toBe(!env.NO_COLOR);
      if (env.NO_COLOR) expect(text().split('\n')[10]).toMatch(/^.{18,20}██/);
    }
  });

  test('follows a resize, however small', async () => {
    const { resize, shows } = start(emulated());
    await shows().toContain('X to play');
    resize(3, 2);
    await shows().toContain('Pre');
    resize(120, 40);
    await shows().toMatch(/^(.*\n){38}X to play/);
  });

  test('shows labels, sprites, panels and targets that have no key', async () => {
    const presenter = showing(() => ({
      items: [
        { kind: 'label', x: 50, y: 10, size: 9, text: '漢字 label' },
        { kind: 'sprite', x: 50, y: 40, width: 40, height: 9, slot: 'farm/brown/cow' },
      ],
      panels: [
        { id: 'a', title: 'Barn', place: 'beside', rows: [{ label: 'Hay', value: 5, meter: 0.5 }] },
        { id: 'b', targets: [{ id: 'feed', label: 'Feed', detail: '2 hay', move: { seat: 0, action: 7 } }] },
      ],
    }));
    const { shows, text, type, cells, resize } = start(emulated(), { presenter });
    await shows().toContain('Feed  2 hay');
    for (const part of ['漢字 label', 'brown cow', '─ Barn ─', 'Hay █████░░░░░ 5'])
      expect(text()).toContain(part);
    resize(40, 6);
    await shows().toContain('too small');
    type('\t');
    await shows().toContain('Feed  2 hay');
    type('\r');
    await expect.poll(() => cells()[7], { timeout: 15_000 }).toBe(0);
  });

  test('takes the focus it is given, tells a reason, and hides what another player was told', async () => {
    const targets = [
      { id: 'shut', label: 'Shut', key: 's', disabled: true, reason: 'Not yet.' },
      ...[0, 1].map((seat) => ({ id: `go-${seat}`, label: 'Go', move: { seat, action: seat } })),
    ];
    const scene = showing(({ turn }) => ({
      panels: [{ id: 'p', place: 'desk', targets }],
      status: `Seat ${turn}`,
      focus: `go-${turn}`,
      privateTo: turn,
    }));
    const marked = ([seat]) => [{ kind: 'say', text: `For ${1 - seat} only`, privateTo: 1 - seat }];
    const { shows, type, text } = start(emulated(), { presenter: { ...scene, cues: { marked } } });
    await shows().toContain('Seat 0');
    type('s');
    await shows().toContain('Not yet.');
    type('\r');
    await shows().toContain('For 1 only');
    type('\r');
    await shows().toContain('For 0 only');
    expect(text()).not.toContain('For 1 only');
  });

  test('keeps columns straight and control characters out, whatever the script', async () => {
    const names = ['山田太郎', 'شیرین‌بانو', 'נוֹעָה', 'e\u0301\x1b[2J\x07\u202ex'];
    const panels = [
      { id: 'left', lines: names.map((name) => [name]) },
      { id: 'right', lines: names.map(() => ['|']) },
    ];
    const { shows, cell, state } = start(emulated(), { presenter: showing(() => ({ panels })) });
    await shows().toContain('[2Jx');
    expect(state.bytes).toContain('\u2067شیرین‌بانو\u2069');
    for (const control of ['\x1b[2J', '\x07', '\u202e']) expect(state.bytes).not.toContain(control);
    // This emulator gives a column to each isolate, where others give none, so rows 1 and 2 are measured by pipe.
    expect([0, 3].map((y) => cell(41, y).getChars())).toEqual(['|', '|']);
    const pipe = start(piped(''), { presenter: showing(() => ({ panels, prompt: {} })) });
    await pipe.ended;
    const rows = pipe.state.printed.replace(/[\p{Cf}\p{M}]/gu, '').split('\n');
    expect([rows[2].indexOf('|'), rows[3].indexOf('|')]).toEqual([41, 41]);
  });

  test('edits a line, tells a refusal and turns the leaves of a page', async () => {
    const { type, shows } = start(emulated(), { presenter: prompting });
    type('what\r');
    await shows().toMatch(/No\.\nWhich cell\?\nme>/);
    type('long\r');
    await shows().toMatch(/row 19\.\s+Press Enter for more/);
    type('\r');
    await shows().toMatch(/row 29\.\s+Press Enter for the board/);
    type('3\x7f4\r');
    await shows().toContain('----0----');
  });

  test('a page hides a question that Enter would answer', async () => {
    const presenter = showing((_, { display: { typed } }) => ({
      lines: [['board']],
      status: 'Press Enter when ready.',
      prompt: { reply: typed ? { page: [['the cards']] } : { press: { id: 'ready', label: '' } } },
    }));
    const { type, shows, text } = start(emulated(), { presenter });
    type('cards\r');
    await shows().toMatch(/Press Enter for the board\.\s+>/);
    expect(text()).not.toContain('when ready');
    type('\r');
    await shows().toContain('when ready');
  });

  test('gives no empty key to a target that can only be looked at', async () => {
    const targets = [{ id: 'theirs', label: 'Giant', disabled: true, reason: 'Not yours.' }];
    const presenter = showing(() => ({ panels: [{ id: 'p', targets }] }));
    await start(emulated(), { presenter })
      .shows()
      .toMatch(/^ {4}Giant/m);
  });

  test('keeps a move typed while a bot thinks, and answers a look at once', async () => {
    const { type, shows, session } = start(emulated(), {
      presenter: prompting,
      players: [{ bot: firstFree }, {}],
    });
    session.setPaused(true);
    type('8\r');
    await shows().toContain('Next: 8');
    type('long\r');
    await shows().toContain('row 0.');
    session.setPaused(false);
    await shows().toContain('00------1');
  });

  test('asks questions before the game, and keeps what was typed ahead', async () => {
    const place = emulated();
    place.type('Ada\rנועה\r4\r');
    expect([await place.terminal.ask('Who?'), await place.terminal.ask('Who?')]).toEqual(['Ada', 'נועה']);
    await start(place, { presenter: prompting }).shows().toContain('----0----');
  });
});

describe('through pipes', () => {
  test('loses no line while a bot moves, and prints no codes', async () => {
    const lines = '\ufeff5\r\n# a comment\r\n\r\nnonsense\r\n CELL-2 \r\nRow 3, column 1: free';
    const { ended, state } = start(piped(lines), { players: [{}, { bot: firstFree }], pace: 5000 });
    expect(await ended).toBe('over');
    expect(state.printed).toContain('“nonsense” is not one of the choices.');
    expect(state.printed).toMatch(/X wins!\n$/);
    expect(state.printed).not.toContain('\x1b');
  });

  test('numbers the targets that have no key', async () => {
    const targets = [3, 4].map((action) => ({
      id: `t${action}`,
      label: `Take ${action}`,
      move: { seat: 0, action },
    }));
    const { ended, state, cells } = start(piped('11\n'), {
      presenter: showing(() => ({ panels: [{ id: 'p', targets }] })),
    });
    expect(await ended).toBe('end-of-input');
    expect(state.printed).toContain('[11] Take 4');
    expect(cells()[4]).toBe(0);
  });

  test('does not follow a refusal with a hint that says the same', async () => {
    const prompt = { hint: 'Spend it.', reply: { refusal: 'Spend it.' } };
    const { ended, state } = start(piped('end\n'), { presenter: showing(() => ({ prompt })) });
    await ended;
    expect(state.printed.split('> end')[1].match(/Spend it/g)).toHaveLength(1);
  });

  test('stops at quit, and at input that has no lines', async () => {
    const quitter = start(piped('1\nQuit\n2\n'));
    expect(await quitter.ended).toBe('quit');
    expect(quitter.cells().slice(0, 2)).toEqual([0, null]);
    expect(await start(piped('x'.repeat(2 ** 21))).ended).toBe('end-of-input');
  });

  test('has colour only if forced', async () => {
    const { ended, state } = start(piped('', { FORCE_COLOR: '2' }));
    await ended;
    expect(state.printed).toContain('38;5;');
  });

  test('isolates a right-to-left sentence, and the name in it', async () => {
    const { ended, state } = start(piped(''), { language: 'he', players: [{ name: 'Bot 1' }, {}] });
    await ended;
    expect(state.printed).toContain('\u2067התור של \u2068Bot 1\u2069\u2069\n');
  });
});
